package main

import "fmt"

type Name string

func main() {
	words := []string{"", "a", "ab", "b", "a\x00", "é", "\xff"}
	for _, x := range words {
		for _, y := range words {
			fmt.Print(map[bool]int{true: 1}[x < y], map[bool]int{true: 1}[x == y])
		}
		fmt.Println()
	}
	s := words[2]
	fmt.Println(s+s+s+s+s+s+s+s+s+"-"+s+s+s+s+s+s+s+s+(s+"|"+s)+s, Name(s)+"!", s[2:] == "", min(s, "aa"), max(s, "b", ""))
	fmt.Println(`raw\n"`, "\x41\101\u0041\t|")
}

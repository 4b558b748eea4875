package main

import "fmt"

func main() {
	s := []string{"a", "b", "c", "d", "e"}
	fmt.Println(copy(s[1:], s), s)
	fmt.Println(copy(s, s[3:]), s)
	s = append(s[:1], s[2:]...)
	fmt.Println(s, s[:5])
	s = append(s[:2], append([]string{"x"}, s[2:]...)...)
	clear(s[3:])
	fmt.Printf("%q %d\n", s, copy(s, []string(nil)))
}

package main

import "fmt"

func distance(a, b []rune) int {
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		for j := range table[i] {
			switch {
			case i == 0 || j == 0:
				table[i][j] = i + j
			case a[i-1] == b[j-1]:
				table[i][j] = table[i-1][j-1]
			default:
				table[i][j] = 1 + min(table[i-1][j], table[i][j-1], table[i-1][j-1])
			}
		}
	}
	return table[len(a)][len(b)]
}

func main() {
	for _, pair := range [][2]string{{"sprite", "spirit"}, {"", "abc"}, {"größe", "grosse"}} {
		fmt.Println(pair, distance([]rune(pair[0]), []rune(pair[1])))
	}
}

package main

import "fmt"

func main() {
	a := [3]int{1, 2, 3}
	b, p := a, &a
	b[0], p[1] = 9, 8
	grid := [2][3]int{a, b}
	row := grid[1]
	row[2] = 0
	fmt.Println(a, b, grid, row, a == *p, a == b)
	a = [3]int{a[2], a[1], a[0]}
	fmt.Println(a, len(p), cap(p[1:]))
}

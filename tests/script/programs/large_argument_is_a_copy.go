package main

import "fmt"

type Grid [40]int

var shared Grid

func peek(g Grid, change func()) int { change(); return g[0] }
func scribble(g Grid) int            { g[0] = 99; return g[0] }
func alias(g Grid, p *Grid) int      { p[0]++; return g[0] }
func main() {
	fmt.Println(peek(shared, func() { shared[0]++ }))
	var local, other Grid
	fmt.Println(peek(local, func() { local[0]++ }))
	fmt.Println(scribble(other), other[0])
	list := make([]Grid, 1)
	fmt.Println(alias(list[0], &list[0]))
	m := map[int]Grid{0: {1}}
	fmt.Println(peek(m[0], func() { m[0] = Grid{2} }))
}

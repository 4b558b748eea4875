package main

import "fmt"

type Grid [40]int

func (g Grid) Bump() int { g[0]++; return g[0] }
func main() {
	var g Grid
	var i interface{ Bump() int } = g
	g[0] = 50
	fmt.Println(i.Bump(), i.Bump())
	switch v := i.(type) {
	case Grid:
		v[0] = 7
		fmt.Println(v[0], i.(Grid)[0])
	}
	v, ok := i.(Grid)
	v[1] = 3
	fmt.Println(ok, i == Grid{}, i == v)
	bound := g.Bump
	g[0] = 0
	fmt.Println(bound(), bound())
}

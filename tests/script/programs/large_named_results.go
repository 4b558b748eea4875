package main

import "fmt"

type Grid [20]int

func swapped() (a, b Grid)      { a[0], b[0] = 1, 2; return b, a }
func deferred() (g Grid)        { defer func() { g[0] *= 2 }(); return Grid{21} }
func unnamed() Grid             { var g Grid; defer func() { g[0] = 9 }(); return g }
func leaked() (g Grid, p *Grid) { p = &g; return }
func main() {
	a, b := swapped()
	g, p := leaked()
	p[0] = 5
	fmt.Println(a[0], b[0], deferred()[0], unnamed()[0], g[0])
}

package main

import "fmt"

type Grid [40]int
type Holder struct{ grid Grid }

func same(g Grid) Grid      { return g }
func twice() (Grid, Grid)   { var g Grid; return g, g }
func (h *Holder) Get() Grid { return h.grid }
func unbox(a any) Grid      { return a.(Grid) }
func main() {
	a := Grid{1}
	b := same(a)
	b[0]++
	c, d := twice()
	c[0]++
	h := Holder{a}
	e := h.Get()
	e[0] = 8
	var boxed any = a
	f := unbox(boxed)
	f[0] = 9
	fmt.Println(a[0], b[0], c[0], d[0], h.grid[0], boxed.(Grid)[0])
}

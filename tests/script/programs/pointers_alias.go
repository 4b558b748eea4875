package main

import "fmt"

type Vec struct{ X, Y int }

func add(to, from *Vec) { to.X += from.Y; to.Y += from.X }
func fresh() *int       { n := 1; return &n }
func main() {
	v := Vec{1, 2}
	add(&v, &v)
	px, py := &v.X, &v.Y
	pp := &px
	**pp, *pp = 7, py
	*px++
	fmt.Println(v, px == py, fresh() == fresh())
	v = Vec{}
	fmt.Println(*py, *new(4), *new(Vec{1, 2}))
}

package main

import "fmt"

type Vec struct{ X, Y float64 }

func (v Vec) Add(w Vec) Vec { v.X += w.X; v.Y += w.Y; return v }
func (v Vec) Turn() Vec     { return Vec{-v.Y, v.X} }
func drain(n int) (steps int) {
	for ; n > 0; n-- {
		steps++
	}
	return
}
func apply(f func()) { f(); f() }
func main() {
	v, n := Vec{1, 2}, 3
	for range 2 {
		v = v.Add(v.Turn()).Add(v)
		fmt.Println(v, drain(n), n)
	}
	apply(func() { n *= 2 })
	fmt.Println(n)
}

package main

import "fmt"

type Vec struct{ X, Y int }
type Body struct {
	name string
	Vec
}
type Dotter interface{ Dot(Vec) int }

func (v Vec) Dot(w Vec) int { return v.X*w.X + v.Y*w.Y }
func (v *Vec) Scale(k int)  { v.X *= k; v.Y *= k }
func main() {
	b := Body{"b", Vec{1, 2}}
	(*Body).Scale(&b, 2)
	fmt.Println(Vec.Dot(b.Vec, b.Vec), (*Vec).Dot(&b.Vec, Vec{1, 0}), Body.Dot(b, Vec{0, 1}), Dotter.Dot(b, b.Vec), struct{ Dotter }.Dot(struct{ Dotter }{b}, Vec{}))
	fmt.Printf("%T | %T | %T\n", (*Body).Scale, Dotter.Dot, b.Scale)
}

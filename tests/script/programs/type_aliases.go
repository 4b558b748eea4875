package main

import "fmt"

type Vec struct{ X int }
type Point = Vec
type Set[T comparable] = map[T]struct{}

func (p Point) Double() Vec { return Point{p.X * 2} }
func main() {
	_, same := any(Point{}).(Vec)
	_, isByte := any(uint8(1)).(byte)
	fmt.Printf("%v %v %v %T %+v\n", same, isByte, Vec{2}.Double(), Set[Point]{}, struct{ Point }{})
}

package main

import "fmt"

type Vec struct{ X, Y int }
type Stack struct {
	items  []int
	pushes int
}

func (s *Stack) Push(n int) int   { s.items = append(s.items, n); s.pushes++; return n }
func set[T any](p *T, v T) string { *p = v; return "set" }
func main() {
	v, b, s := Vec{1, 1}, false, Stack{}
	fmt.Println(v, set(&v, Vec{2, 2}))
	fmt.Println(b, set(&b, true))
	fmt.Println(s, s.Push(1), len(s.items), s.Push(2))
}

package main

import "fmt"

type Op func(int) int
type Stack []int
type Set map[string]bool
type Pair [2]int
type Count int

func (f Op) Twice(n int) int { return f(f(n)) }
func (s *Stack) Push(n int)  { *s = append(*s, n) }
func (s Set) Add(k string)   { s[k] = true }
func (p *Pair) Flip()        { p[0], p[1] = p[1], p[0] }
func (c *Count) Up() *Count  { *c++; return c }
func main() {
	var s Stack
	var c Count
	set, pairs := Set{}, []Pair{{1, 2}}
	s.Push(interface{ Twice(int) int }(Op(func(n int) int { return n * 3 })).Twice(2))
	interface{ Add(string) }(set).Add("k")
	pairs[0].Flip()
	c.Up().Up()
	fmt.Println(s, set, pairs, c)
}

package main

import "fmt"

type Counter struct{ n int }

func (c Counter) Plus(k int) int { return c.n + k }
func (c *Counter) Next() int     { c.n++; return c.n }
func main() {
	c := Counter{}
	fmt.Println(c.Plus(c.Next()))
	p := &c
	fmt.Println(p.Plus(p.Next()))
	f := func(int) string { return "old" }
	swap := func() int { f = func(int) string { return "new" }; return 0 }
	fmt.Println(f(swap()))
	s := []int{1}
	s = append(s, func() int { s = []int{7, 8}; return 9 }())
	fmt.Println(s)
}

package main

import "fmt"

type Cell struct{ n int }

var global int

func touch() { global++ }
func sum(a, b *Cell, s []int, p *int) (total int) {
	for range 3 {
		total += a.n + s[0] + global
		b.n++
		*p += 10
		touch()
	}
	return
}

func main() {
	c, s := &Cell{}, []int{0}
	fmt.Println(sum(c, c, s, &s[0]), sum(c, &Cell{}, s, &global), sum(c, c, s, &c.n))
	m := map[int]int{}
	alias := m
	before := len(m) + m[1]
	alias[1] = 5
	fmt.Println(before, len(m)+m[1])
}

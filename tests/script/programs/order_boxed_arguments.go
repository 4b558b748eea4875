package main

import "fmt"

type Vec struct{ X, Y int }
type Big [20]int

var global = Vec{1, 1}
var flag bool
var small uint8

func main() {
	v, n, s, b, u, f := Vec{1, 2}, 1, "a", true, uint8(1), 1.5
	var big Big
	list := []int{1}
	p := &Vec{5, 5}
	change := func() int {
		v.X++
		n++
		s += "b"
		b = !b
		u++
		f++
		big[0]++
		list[0]++
		p.X++
		global.X++
		flag = !flag
		small++
		return 0
	}
	fmt.Println(v, n, s, b, u, f, big, change())
	fmt.Println(global, flag, small, change())
	fmt.Println(v.X, list[0], *p, p.X, change())
	fmt.Println(n+1, -n, !b, s+"!", n > 4, change())
	fmt.Println(len(s), float64(n), Vec{n, n}, change())
}

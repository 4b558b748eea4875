package main

import "fmt"

type Mixed struct {
	a int8
	s string
	f float64
	i any
	p *int
	_ int
}
type Wide struct{ items [9]Mixed }

func main() {
	x := Mixed{a: 1, s: "ab", i: 2}
	y := x
	y.s = string([]byte{'a', 'b'})
	fmt.Println(x == y, Wide{[9]Mixed{8: x}} == Wide{[9]Mixed{8: y}}, any(x) == y)
	y.p = new(int)
	fmt.Println(x == y, Wide{[9]Mixed{8: x}} != Wide{[9]Mixed{8: y}})
	x.i, y.i, y.a = []int{}, []int{}, 2
	fmt.Println(x == y)
	fmt.Println(struct{ a, _ int }{1, 2} == struct{ a, _ int }{1, 3})
}

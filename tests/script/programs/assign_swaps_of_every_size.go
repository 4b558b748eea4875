package main

import "fmt"

type Small struct{ a, b int }
type Large struct {
	cells [30]int
	name  string
}

func main() {
	a, b, c := Small{1, 2}, Small{3, 4}, Small{5, 6}
	a, b, c = b, c, a
	a = Small{a.b, a.a}
	fmt.Println(a, b, c)
	x, y := Large{name: "x"}, Large{name: "y"}
	x, y = y, x
	list := []Large{x, y}
	list[0], list[1] = list[1], list[0]
	m := map[int]Large{0: x, 1: y}
	m[0], m[1] = m[1], m[0]
	fmt.Println(x.name, y.name, list[0].name, m[0].name)
	x.cells[1] = 4
	x = Large{cells: [30]int{x.cells[1], x.cells[0]}}
	fmt.Println(x.cells[:3])
}

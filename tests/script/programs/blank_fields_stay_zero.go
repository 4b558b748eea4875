package main

import "fmt"

type T struct{ _, a int }
type Wide struct {
	_     string
	cells [17]int8
}

func main() {
	n := 4
	fmt.Println(T{n, 5}, &T{n, 5}, []T{{1, 2}}, Wide{"x", [17]int8{}})
}

package main

import "fmt"

type A struct {
	X, Y int `json:"x"`
}
type B struct{ X, Y int }

func main() {
	a := A{1, 2}
	b, p := B(a), (*B)(&a)
	p.X = 5
	var plain struct{ X, Y int } = b
	fmt.Printf("%v %+v %#v %T %T\n", a, b, plain, p, struct {
		A
		n int `k:"v"`
	}{})
	_, isB := any(plain).(B)
	fmt.Println(isB, plain == b)
}

// Structs, slices, arrays and pointers in each style.
package main

import (
	"fmt"
)

type point struct{ X, Y int }

type shape struct {
	Name string
	at   point
	Tags []string
	Data []byte
	Next *shape
	Any  any
	Err  error
	M    map[string]int
	F    func()
}

type box[T any] struct{ V T }

func main() {
	values := []any{point{1, 2}, &point{3, 4}, shape{}, &shape{Name: "a", Tags: []string{"x", "y z"}, Data: []byte{1}, Any: point{}, M: map[string]int{"k": 1}},
		[][]int{{1}, nil, {}}, [2][2]float64{{1.5}}, []any{1, "a", nil, 2.0}, &[]int{1}, &map[int]bool{1: true}, struct{}{}, struct{ a, B uint }{1, 2},
		box[string]{"v"}, (*point)(nil), []*point{nil}, map[string]int(nil), nil, [0]int{}, struct {
			point
			_ int8
		}{}, []error{nil}, [40]int8{3: 1}}
	for _, v := range values {
		fmt.Printf("%v %+v %#v %T|%d|%5v|%s\n", v, v, v, v, v, v, v)
	}
}

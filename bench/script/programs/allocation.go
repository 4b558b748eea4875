// Short-lived trees beside a long-lived one.
package main

import "fmt"

type Tree struct{ Left, Right *Tree }

func grow(depth int) *Tree {
	if depth == 0 {
		return &Tree{}
	}
	return &Tree{grow(depth - 1), grow(depth - 1)}
}

func (t *Tree) Count() int {
	if t.Left == nil {
		return 1
	}
	return 1 + t.Left.Count() + t.Right.Count()
}

func main() {
	lasting, total := grow(16), 0
	for i := range 600 {
		total += grow(8 + i%7).Count()
	}
	fmt.Println(total + lasting.Count())
}

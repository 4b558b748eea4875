package main

import "fmt"

func counter() (next func() int, reset func()) {
	n := 0
	return func() int { n++; return n }, func() { n = 0 }
}

func main() {
	a, reset := counter()
	b, _ := counter()
	fmt.Println(a(), a(), b())
	reset()
	fmt.Println(a(), b())
	add := func(x int) func(int) func(int) int {
		return func(y int) func(int) int { return func(z int) int { x++; return x + y + z } }
	}(1)
	fmt.Println(add(10)(100), add(20)(200))
}

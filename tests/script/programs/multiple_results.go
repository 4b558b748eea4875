package main

import "fmt"

type Vec struct{ X, Y float32 }

func many() (int8, string, Vec, []int, error, [3]bool) {
	return -1, "s", Vec{1, 2}, []int{3}, nil, [3]bool{true}
}
func widened() (any, any, any, any, any, any) { return many() }
func rotate(a, b, c int) (int, int, int)      { return b, c, a }
func named(n int) (a, b int) {
	a, b = n, n+1
	if n > 0 {
		return b, a
	}
	return
}
func main() {
	fmt.Println(widened())
	fmt.Println(rotate(rotate(1, 2, 3)))
	fmt.Println(named(1))
	fmt.Println(named(0))
}

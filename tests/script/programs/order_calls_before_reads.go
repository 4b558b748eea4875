package main

import "fmt"

var x = 1

func bump() int                { x *= 10; return x }
func pair(a, b int) (int, int) { return a, b }
func both() (int, int)         { return x, bump() }
func main() {
	fmt.Println(x + bump())
	fmt.Println(pair(x, bump()))
	fmt.Println(both())
	y := []int{x, bump(), x}
	fmt.Println(y)
	x += bump()
	fmt.Println(x)
}

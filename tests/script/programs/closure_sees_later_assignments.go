package main

import "fmt"

func result() (n int, get func() int) { get = func() int { return n }; return 5, get }
func main() {
	var v struct{ a [2]int }
	read := func() int { return v.a[1] }
	v.a[1] = 3
	x := 1
	readX := func() int { return x }
	x, y := 2, 3
	_, get := result()
	fmt.Println(read(), readX(), y, get())
}

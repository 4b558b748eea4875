package main

import "fmt"

func main() {
	x, i := []int{3, 5, 7}, 2
	for i, x[i] = range x {
		break
	}
	fmt.Println(i, x)
	var r struct {
		key   any
		value rune
	}
	for r.key, r.value = range "añb" {
		fmt.Println(r)
	}
	m := map[int]int{}
	for m[0], m[1] = range x {
	}
	fmt.Println(m)
}

package main

import "fmt"

var kept any

func growth[T any](n int) {
	var s []T
	var zero T
	for range n {
		before := cap(s)
		if s = append(s, zero); cap(s) != before {
			kept = s
			fmt.Print(cap(s), " ")
		}
	}
	fmt.Println()
}

func main() {
	growth[int](2000)
	growth[byte](600)
	growth[string](300)
	growth[[3]int32](100)
	growth[*int](200)
	growth[struct{}](4)
	s := append([]int(nil), 1, 2, 3, 4, 5)
	kept = s
	fmt.Println(cap(s), cap(append(s, s...)))
}

package main

import "fmt"

func main() {
	s := []int{1, 2, 3}
	for i, v := range s {
		s = append(s, v)
		i += 10
		fmt.Print(i, " ")
	}
	fmt.Println(s)
	var i, v int
	for i, v = range s {
	}
	fmt.Println(i, v)
	for i, v = range s[:0] {
	}
	fmt.Println(i, v)
}

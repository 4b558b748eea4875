package main

import "fmt"

func main() {
	a, b := 1, 1
	for range 10 {
		a, b = b, a+b
	}
	previous, current := 0, 0
	for i := 0; i < 5; i++ {
		previous = current
		current = i * i
	}
	saved := a
	a++
	var last *[2]int
	for i := range 3 {
		pair := &[2]int{i}
		if last != nil {
			pair[1] = last[0] + last[1]
		}
		last = pair
	}
	fmt.Println(a, b, previous, current, saved, *last)
}

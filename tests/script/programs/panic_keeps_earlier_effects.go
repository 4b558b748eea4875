package main

import "fmt"

type State struct{ steps, total int }

func main() {
	var s State
	values, zero := []int{1, 2, 3}, 0
	try(func() {
		for i := 0; ; i++ {
			s.steps++
			s.total += values[i]
		}
	})
	fmt.Println(s)
	try(func() {
		for range 5 {
			s.steps++
			s.total += 10 / zero
		}
	})
	fmt.Println(s)
	var p *State
	try(func() {
		for i := range 5 {
			if i == 3 {
				s.total = p.total
			}
			s.steps++
		}
	})
	fmt.Println(s)
	try(func() {
		for range zero {
			s.total = p.total / zero
		}
	})
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

package main

import "fmt"

func two() (map[int]int, int) { return table, 2 }

var table = map[int]int{1: 1, 2: 2, 3: 3}

func main() {
	s, t := []int{1, 2, 3}, []int{4, 5}
	func() {
		defer delete(table, 1)
		defer delete(two())
		defer copy(s, t)
		defer clear(t[:1])
		fmt.Println(table, s, t)
	}()
	fmt.Println(table, s, t)
	try(func() { defer panic("deferred") })
	try(func() { defer recover(); panic("not recovered") })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

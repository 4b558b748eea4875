package main

import "fmt"

func main() {
	negative, zero, huge := -1, 0, 1<<60
	try(func() { _ = make([]int, negative) })
	try(func() { _ = make([]int, 1, zero) })
	try(func() { _ = make([]int, huge) })
	try(func() { _ = make([]int, 0, huge) })
	try(func() { _ = make(map[int]int, negative) })
	try(func() { _ = 1 / zero })
	try(func() { _ = uint8(1) % uint8(zero) })
	try(func() { _ = 1 << negative })
	try(func() { _ = [2]int([]int{1}) })
	try(func() { _ = (*[2]int)([]int{1}) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

package main

import "fmt"

func main() {
	s, a, text := make([]int, 2, 5), [3]int{}, "abcd"
	for _, i := range []int{-1, 4, 1 << 32} {
		try(func() { _ = s[i] })
		try(func() { a[i] = 1 })
		try(func() { _ = text[i] })
		try(func() { _ = &s[i] })
	}

	var small int8 = -3
	try(func() { _ = s[small] })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

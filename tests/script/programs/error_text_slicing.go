package main

import "fmt"

func main() {
	s, a, text := make([]int, 2, 5), [3]int{}, "abcd"
	for _, i := range []int{-1, 6} {
		try(func() { _ = s[:i] })
		try(func() { _ = s[i:] })
		try(func() { _ = a[:i] })
		try(func() { _ = text[:i] })
		try(func() { _ = text[i:2] })
		try(func() { _ = s[:1:i] })
		try(func() { _ = a[:1:i] })
		try(func() { _ = s[:i:3] })
		try(func() { _ = s[i:2:3] })
	}
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

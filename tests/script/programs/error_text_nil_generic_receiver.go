package main

import "fmt"

type Box[T any] struct{ v T }
type Sizer interface{ Size() int }

func (b Box[T]) Size() int { return 1 }
func main() {
	for _, s := range []Sizer{&Box[int]{}, (*Box[int])(nil)} {
		try(func() { fmt.Println(s.Size()) })
	}
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

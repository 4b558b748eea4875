package main

import "fmt"

type Tree[T any] struct {
	left, right *Tree[T]
	value       T
}

func (t *Tree[T]) All(yield func(T) bool) {
	if t == nil {
		return
	}
	for v := range t.left.All {
		if !yield(v) {
			return
		}
	}
	if !yield(t.value) {
		return
	}
	t.right.All(yield)
}

func build(low, high int) *Tree[int] {
	if low > high {
		return nil
	}
	middle := (low + high) / 2
	return &Tree[int]{build(low, middle-1), build(middle+1, high), middle}
}

func main() {
	var later []func() int
	for v := range build(1, 15).All {
		if v > 5 {
			break
		}
		later = append(later, func() int { v *= 2; return v })
	}
	for _, f := range later {
		fmt.Print(f(), f(), " ")
	}
	fmt.Println()
}

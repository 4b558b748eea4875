package main

import (
	"fmt"
	"math"
)

func index[T comparable](s []T, want T) int {
	for i, v := range s {
		if v == want {
			return i
		}
	}
	return -1
}
func isZero[T comparable](v T) bool { return v == *new(T) }
func matches[T comparable](v T, other any) bool {
	switch other {
	case v:
		return true
	}
	return false
}
func main() {
	fmt.Println(index([]string{"a", "b"}, "b"), index([]any{1, "x", nil}, nil), index([][20]int{{}, {1}}, [20]int{1}), index([]float64{math.NaN()}, math.NaN()))
	fmt.Println(isZero(""), isZero(struct{ a, b int }{0, 1}), matches(1, 1), matches(int8(1), 1))
	try(func() { index([]any{[]int{}}, any([]int{})) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

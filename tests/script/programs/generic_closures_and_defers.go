package main

import "fmt"

type Result[T any] struct {
	Value T
	Err   any
}

func attempt[T any](f func() T) (r Result[T]) {
	defer func() { r.Err = recover() }()
	return Result[T]{Value: f()}
}

func memo[K comparable, V any](f func(K) V) func(K) V {
	seen := map[K]V{}
	return func(k K) V {
		if _, ok := seen[k]; !ok {
			seen[k] = f(k)
		}
		return seen[k]
	}
}

func main() {
	square := memo(func(n int) int { fmt.Println("computing", n); return n * n })
	fmt.Println(attempt(func() int { return square(3) + square(3) }), attempt(func() [2]string { panic("no") }))
}

package main

import "fmt"

type Seq[T any] func(func(T) bool)

func Naturals(yield func(int) bool) {
	for i := 0; yield(i); i++ {
	}
}
func Map[A, B any](s Seq[A], f func(A) B) Seq[B] {
	return func(yield func(B) bool) {
		for v := range s {
			if !yield(f(v)) {
				return
			}
		}
	}
}

func (s Seq[T]) Take(n int) Seq[T] {
	return func(yield func(T) bool) {
		left := n
		for v := range s {
			if left--; left < 0 || !yield(v) {
				break
			}
		}
	}
}

func main() {
	squares := Map(Map(Naturals, func(i int) int { return i * i }), func(i int) string { return fmt.Sprint("#", i) })
	for s := range squares.Take(9).Take(4) {
		fmt.Println(s)
	}
}

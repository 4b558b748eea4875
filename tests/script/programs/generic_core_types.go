package main

import "fmt"

type Point struct{ X, Y int }
type Table map[string]int

func build[T ~struct{ X, Y int }]() T                  { return T{1, 2} }
func pointers[T *Point]() []T                          { return []T{{3, 4}} }
func fill[M ~map[K]V, K comparable, V any](k K, v V) M { m := make(M); m[k] = v; return m }
func call[F ~func(int) int](f F) int {
	if f == nil {
		return -1
	}
	return f(2)
}
func count[N ~uint8](n N) (total N) {
	for i := range n {
		total += i
	}
	return
}
func empty[T ~[]int | ~map[int]int](v T) T { clear(v); return v }
func main() {
	fmt.Printf("%#v %v %#v\n", build[Point](), *pointers()[0], fill[Table]("a", 1))
	fmt.Println(call(func(n int) int { return n * n }), call[func(int) int](nil), count(uint8(30)), empty([]int{1}), empty(map[int]int{1: 1}))
}

package main

import "fmt"

type IDs []int

func Map[S ~[]E, E, R any](s S, f func(E) R) (out []R) {
	for _, v := range s {
		out = append(out, f(v))
	}
	return
}
func First[S ~[]E, E any](s S) S                   { return s[:1] }
func Larger[T ~int | ~float64 | ~string](a, b T) T { return max(a, b) }
func Same[T any](v T) T                            { return v }
func main() {
	var f func(string) string = Same
	fmt.Printf("%T %T %v %v\n", First(IDs{1}), Larger(1, 2.5), Larger("a", f("b")), Map(IDs{1, 2}, Same))
	fmt.Println(Map[[]int]([]int{65}, func(n int) string { return string(rune(n)) }))
}

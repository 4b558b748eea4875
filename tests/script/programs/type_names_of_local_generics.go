package main

import "fmt"

func inside[T any]() any    { type Local struct{ v T }; return Local{} }
func unrelated[T any]() any { type Local int; return Local(0) }
func main() {
	fmt.Printf("%T %T\n", inside[int](), unrelated[[]string]())
	fmt.Println(inside[int]() == inside[int](), inside[int]() == inside[uint](), unrelated[int]() == unrelated[bool]())
}

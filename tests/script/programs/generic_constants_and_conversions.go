package main

import "fmt"

type Real interface {
	~int8 | ~uint16 | ~int | ~float32 | ~float64
}

func half[T Real](v T) T                      { return v * 3 / 2 }
func convert[To, From Real](v From) To        { return To(v) }
func tenth[T float32 | float64]() float64     { return float64(T(0.1)) }
func divided[T Real]() T                      { return T(7) / 2 }
func shifted[T int8 | uint64](n int) T        { return 1 << n }
func rotated[T complex64 | complex128](v T) T { return v*1i + 0.1 }
func size[T [2]int | [3]int]() int            { var v T; return len(v) }
func main() {
	fmt.Println(half[int8](100), half[uint16](30000), half[float32](1), convert[int8](300), convert[float32](1<<24+1), convert[int](-2.7))
	fmt.Println(tenth[float32](), tenth[float64](), divided[int](), divided[float64](), shifted[int8](7), shifted[uint64](63))
	fmt.Println(rotated[complex64](1), rotated(2i), size[[3]int]())
}

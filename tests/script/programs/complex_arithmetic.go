package main

import "fmt"

func main() {
	a, b := complex(1, 2), 3-4i
	fmt.Println(a+b, a-b, a*b, a/b, -a, a == b, real(a*a), imag(b))
	c := complex64(a) / 3
	c *= c
	c++
	fmt.Printf("%T %v %T %v\n", c, c, real(c), complex128(c))
	var zero complex128
	fmt.Println(a/zero, zero/zero, map[complex128]int{1i: 2}[1i])
	const square = 1i * 1i
	fmt.Println(int(real(square)), float64(square))
}

package main

import "fmt"

type Matrix[T int64 | float64] [5][5]T

func (a Matrix[T]) Times(b Matrix[T]) (c Matrix[T]) {
	for i := range a {
		for j := range b {
			for k := range b {
				c[i][j] += T(a[i][k] * b[k][j])
			}
		}
	}
	return
}

func (a Matrix[T]) Power(n int) Matrix[T] {
	var result Matrix[T]
	for i := range result {
		result[i][i] = 1
	}
	for ; n > 0; n, a = n/2, a.Times(a) {
		if n%2 == 1 {
			result = result.Times(a)
		}
	}
	return result
}

func main() {
	steps := Matrix[int64]{{1, 1, 1, 1, 1}, {1}, {1: 1}, {2: 1}, {3: 1}}
	fmt.Println(steps.Power(40)[0], steps[1], Matrix[float64]{{0.9, 0.1}, {0.5, 0.5}}.Power(9)[0])
}

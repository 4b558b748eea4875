package main

import "fmt"

func main() {
	n := 9
	var a uint8 = 1 << n
	var b int64 = 1.0 << n
	c := uint8(255) + 1<<n>>n
	fmt.Println(a, b, c, 1<<n == uint8(0), len(make([]int, 1.0<<n)), float64(int(1<<n)), 'a'<<n)
}

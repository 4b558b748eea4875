package main

import "fmt"

func main() {
	zero := 0.0
	m := map[float64]int{}
	m[zero/zero]++
	m[zero/zero]++
	m[zero] = 1
	m[-zero] = 2
	_, found := m[zero/zero]
	delete(m, zero/zero)
	fmt.Println(len(m), found, m[0])
	clear(m)
	fmt.Println(len(m))
}

package main

import "fmt"

func main() {
	m := map[int]bool{}
	for i := range 100 {
		m[i] = true
	}
	visits := 0
	for k := range m {
		delete(m, k)
		delete(m, k^1)
		visits++
	}
	fmt.Println(visits, len(m))
	for i := range 8 {
		m[i] = true
	}
	originals := 0
	for k := range m {
		if k < 8 {
			originals++
			for j := range 20 {
				m[100+k*20+j] = true
			}
		}
	}
	visits = 0
	for range m {
		clear(m)
		visits++
	}
	fmt.Println(originals, visits)
}

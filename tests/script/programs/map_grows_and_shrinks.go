package main

import "fmt"

func main() {
	m := map[int]int{}
	for round := range 4 {
		for i := range 1000 {
			m[i*7919%1009+round*300] += i
		}
		for k := range m {
			if k%3 == round%3 {
				delete(m, k)
			}
		}
		sum := 0
		for k, v := range m {
			sum += k ^ v
		}
		fmt.Println(len(m), sum)
	}
}

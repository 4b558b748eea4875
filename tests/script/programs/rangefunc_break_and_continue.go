package main

import "fmt"

func count(name string, n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		defer fmt.Println("close", name)
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

func main() {
outer:
	for i := range count("outer", 5) {
		for j := range count("inner", 5) {
			switch {
			case j == 0:
				continue
			case i == 0:
				continue outer
			case i == 1 && j == 2:
				break
			case i == 2:
				break outer
			}
			fmt.Println(i, j)
		}
	}
}

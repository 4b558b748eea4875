package main

import "fmt"

func main() {
	n := 27
	for n != 1 && n < 500 {
		if n%2 == 0 {
			n /= 2
		} else {
			n = 3*n + 1
		}
	}
	for i, j := 0, 5; i < j; i, j = i+1, j-1 {
		fmt.Print(i, j, " ")
	}
	for f := 0.0; f < 1; f += 0.375 {
		fmt.Print(f, " ")
	}
	s := []int{1}
	for i := 0; i < len(s); i++ {
		if s[i] < 20 {
			s = append(s, s[i]*3)
		}
	}
	fmt.Println(n, s)
}

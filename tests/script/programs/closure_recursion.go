package main

import "fmt"

type Step func(int) (Step, int)

func main() {
	memo := map[int]int{}
	var fib func(int) int
	fib = func(n int) int {
		if n < 2 {
			return n
		}
		if memo[n] == 0 {
			memo[n] = fib(n-1) + fib(n-2)
		}
		return memo[n]
	}
	fmt.Println(fib(80))
	var even, odd Step
	even = func(n int) (Step, int) { return odd, n / 2 }
	odd = func(n int) (Step, int) { return even, n*3 + 1 }
	for step, n, i := even, 10, 0; i < 5; i++ {
		step, n = step(n)
		fmt.Print(n, " ")
	}
	fmt.Println()
}

// Making closures, keeping them in a list, and calling them.
package main

import "fmt"

func counter(step int) func() int {
	count := 0
	return func() int {
		count += step
		return count
	}
}

func compose(f, g func(int) int) func(int) int {
	return func(x int) int { return g(f(x)) }
}

func main() {
	total := 0
	for round := range 2000 {
		var counters []func() int
		for i := range 200 {
			counters = append(counters, counter(i))
		}
		chain := func(x int) int { return x + round }
		for i := range 8 {
			chain = compose(chain, func(x int) int { return (x*3 + i) % 1000 })
		}
		for _, next := range counters {
			next()
			total += chain(next())
		}
	}
	fmt.Println(total)
}

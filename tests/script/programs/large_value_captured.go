package main

import "fmt"

type Grid [40]int

func keep(g Grid) func() int { return func() int { return g[0] } }
func main() {
	var g Grid
	var readers []func() int
	for i := range 3 {
		g[0] = i
		snapshot := g
		readers = append(readers, keep(g), func() int { return snapshot[0] })
		defer func(g Grid) { fmt.Println("deferred", g[0]) }(g)
	}
	for h := (Grid{}); h[0] < 2; h[0]++ {
		readers = append(readers, func() int { return h[0] })
	}
	for _, read := range readers {
		fmt.Print(read(), " ")
	}
	fmt.Println()
}

// The top-level functions are evenly spread.
package main

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
)

func main() {
	var counts [6]int
	mean := 0.0
	for range 12000 {
		counts[rand.Intn(6)]++
		mean += (rand.Float64() + float64(rand.Float32()) + rand.NormFloat64()) / 12000
	}
	fmt.Println(slices.Min(counts[:]) > 1700, math.Abs(mean-1) < 0.08, slices.Sorted(slices.Values(rand.Perm(5))), rand.Int() >= 0, rand.Int63() != rand.Int63())
	defer func() { fmt.Println(recover()) }()
	rand.Intn(-1)
}

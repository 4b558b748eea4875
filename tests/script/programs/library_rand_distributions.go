// The normal, exponential and Zipf distributions, and a source of one's own.
package main

import (
	"fmt"
	"math/rand"
)

type counting int64

func (c *counting) Int63() int64 { *c = (*c*6364136223846793005 + 1) & (1<<63 - 1); return int64(*c) }

func (c *counting) Seed(int64) {}

func main() {
	for _, r := range []*rand.Rand{rand.New(rand.NewSource(3)), rand.New(new(counting))} {
		var normal, exponential float64
		for range 20000 {
			normal += r.NormFloat64()
			exponential += r.ExpFloat64()
		}
		z, sum := rand.NewZipf(r, 1.5, 1, 100), uint64(0)
		for range 300 {
			sum = sum*3 + z.Uint64()
		}
		fmt.Println(normal, exponential, sum, r.Uint64(), rand.NewZipf(r, 1, 1, 1) == nil)
	}
}

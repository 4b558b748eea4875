// A seeded math/rand/v2 gives Go's sequence.
package main

import (
	"fmt"
	"math/rand/v2"
)

func main() {
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, seed*1024))
		fmt.Println(r.Int64(), r.Int(), r.Int32(), r.Uint32(), r.Uint64(), r.Uint(), r.IntN(100), r.IntN(64), r.Int32N(7), r.Int64N(9), r.UintN(5), r.Uint32N(3), r.Float64(), r.Float32(), r.Perm(8))
		var sum uint64
		var normal, exponential float64
		for range 10000 {
			sum = sum*31 + r.Uint64N(1<<63+1)
			normal += r.NormFloat64()
			exponential += r.ExpFloat64()
		}
		fmt.Println(sum, normal, exponential, rand.NewZipf(r, 1.2, 2, 1000).Uint64())
	}
	chacha, sum := rand.NewChaCha8([32]byte([]byte("thirty-two bytes to seed it with"))), uint64(0)
	for range 300 {
		sum = sum*31 + chacha.Uint64()
	}
	fmt.Println(sum)
	n := rand.N(int8(5))
	fmt.Println(n >= 0 && n < 5, rand.IntN(1), rand.Float64() < 1, len(rand.Perm(3)))
	defer func() { fmt.Println(recover()) }()
	rand.IntN(0)
}

// A seeded math/rand gives Go's sequence.
package main

import (
	"fmt"
	"math/rand"
)

func main() {
	for _, seed := range []int64{0, 1, 42, -7, 1 << 40} {
		r := rand.New(rand.NewSource(seed))
		fmt.Println(r.Int63(), r.Int(), r.Int31(), r.Uint32(), r.Uint64(), r.Intn(100), r.Intn(64), r.Intn(1<<40), r.Int31n(7), r.Int63n(9), r.Float64(), r.Float32(), r.Perm(8))
		s := []byte("abcdefghij")
		r.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
		p := make([]byte, 10)
		r.Read(p)
		sum := 0
		for range 2000 {
			sum = sum*31 + r.Intn(1<<30+1) + int(r.Int63n(1<<62+1))
		}
		r.Seed(5)
		fmt.Println(string(s), p, sum, r.Intn(1000))
	}
}

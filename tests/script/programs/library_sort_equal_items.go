// Unstable sorts leave equal items where Go leaves them.
package main

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

type item struct{ key, id int32 }

var state uint32

func next(n int) int { state = state*1664525 + 1013904223; return int(state>>8) % n }

func digest(items []item) (sum int32) {
	for _, each := range items {
		sum = sum*31 + each.id
	}
	return sum
}

func main() {
	for _, n := range []int{0, 1, 7, 12, 13, 30, 49, 50, 51, 200, 1500} {
		for _, key := range []func(int) int{func(int) int { return next(4) }, func(int) int { return next(n) }, func(i int) int { return i / 3 }, func(i int) int { return -i }, func(i int) int { return min(i, n-i) }, func(i int) int { return i % 9 }, func(i int) int { return i/2 + next(40)/39*20 }} {
			a := make([]item, n)
			for i := range a {
				a[i] = item{int32(key(i)), int32(i)}
			}
			b, calls := slices.Clone(a), 0
			sort.Slice(a, func(i, j int) bool { calls++; return a[i].key < a[j].key })
			slices.SortFunc(b, func(x, y item) int { return cmp.Compare(y.key, x.key) })
			fmt.Print(digest(a), digest(b), calls, ";")
		}
		fmt.Println()
	}
}

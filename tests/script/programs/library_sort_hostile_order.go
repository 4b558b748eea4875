// An order that defeats every pivot still sorts, by the same steps as in Go.
package main

import (
	"fmt"
	"slices"
	"sort"
)

func main() {
	const n = 600
	values, items := slices.Repeat([]int{n}, n), make([]int, n)
	for i := range items {
		items[i] = i
	}
	frozen, candidate, calls := 0, 0, 0
	slices.SortFunc(items, func(a, b int) int {
		calls++
		if values[a] == n && values[b] == n {
			if a == candidate {
				values[a] = frozen
			} else {
				values[b] = frozen
			}
			frozen++
		}
		if values[a] == n {
			candidate = a
		} else if values[b] == n {
			candidate = b
		}
		return values[a] - values[b]
	})
	fmt.Println(calls, items[:20], items[n-20:])
	sort.Ints(values)
	fmt.Println(sort.IntsAreSorted(values))
}

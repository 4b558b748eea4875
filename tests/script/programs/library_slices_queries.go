// Searching and comparing slices.
package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
)

func main() {
	s, words := []int{1, 3, 3, 8}, []string{"bb", "a", "cc"}
	byLength := func(a, b string) int { return cmp.Compare(len(a), len(b)) }
	fmt.Println(slices.Index(s, 3), slices.Contains(s, 4), slices.IndexFunc(s, func(x int) bool { return x > 3 }), slices.Equal(s, s[:3]), slices.Equal([]int{}, nil), slices.Compare(s, s[:3]), slices.Compare(s, []int{2}))
	fmt.Println(slices.Min(s), slices.Max(words), slices.MinFunc(words, byLength), slices.MaxFunc(words, byLength), slices.Max([]float64{1, math.NaN()}), slices.IsSorted(s), slices.IsSortedFunc(words, byLength))
	for _, x := range []int{0, 3, 4, 9} {
		fmt.Println(slices.BinarySearch(s, x))
	}
	fmt.Println(slices.EqualFunc(s[:1], []string{"1"}, func(a int, b string) bool { return strconv.Itoa(a) == b }))
	nan := math.NaN()
	fmt.Println(cmp.Compare(nan, 1), cmp.Compare(1, nan), cmp.Compare(nan, nan), cmp.Less(nan, 1), cmp.Less("a", "b"), cmp.Or(0, 0, 3, 4), cmp.Or("", ""))
	for i, w := range slices.Backward(words) {
		fmt.Print(i, w)
	}
	for i, w := range slices.All(words) {
		if fmt.Print(i, w); i == 1 {
			break
		}
	}
	fmt.Println(slices.Collect(slices.Chunk(s, 3)), slices.SortedFunc(slices.Values(words), byLength), slices.SortedStableFunc(slices.Values(words), byLength), slices.AppendSeq(s, slices.Values(s)))
}

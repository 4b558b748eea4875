// Sorting and searching numbers and strings.
package main

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
)

func main() {
	var ints []int
	var floats []float64
	var words []string
	for i := range 70 {
		ints = append(ints, i*i%53-20)
		floats = append(floats, float64(i*17%29)/4-3)
		words = append(words, strconv.Itoa(i*i%97))
	}
	sort.Ints(ints)
	sort.Float64s(floats)
	sort.Strings(words)
	fmt.Println(ints, floats, words, sort.StringsAreSorted(words), sort.SearchInts(ints, 5), sort.SearchStrings(words, "4"), sort.SearchFloat64s(floats, 9))
	odd := []float64{2, math.NaN(), 0, math.Copysign(0, -1), -1, math.Inf(-1)}
	letters, wide := []byte("the quick brown fox"), []uint64{1 << 63, 1}
	slices.Sort(odd)
	slices.Sort(letters)
	slices.Sort(wide)
	sort.Sort(sort.Reverse(sort.IntSlice(ints)))
	fmt.Println(odd, string(letters), wide, ints[:3], sort.Search(100, func(i int) bool { return i*i >= 50 }))
	fmt.Println(sort.Find(len(words), func(i int) int { return strings.Compare("16", words[i]) }))
	triples := [][3]byte{{3}, {1, 1, 1}, {2}}
	sort.Slice(triples, func(i, j int) bool { return triples[i][0] < triples[j][0] })
	fmt.Println(triples)
}

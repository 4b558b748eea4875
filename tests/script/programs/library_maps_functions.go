// Copying, comparing and ranging over maps.
package main

import (
	"fmt"
	"maps"
	"slices"
)

type scores map[string]int

func main() {
	m := scores{"b": 2, "a": 1, "c": 3}
	clone := maps.Clone(m)
	fmt.Printf("%T %v %v\n", clone, maps.Equal(m, clone), maps.Clone(scores(nil)) == nil)
	maps.DeleteFunc(clone, func(k string, v int) bool { return v%2 == 1 })
	maps.Copy(clone, map[string]int{"z": 9})
	maps.Insert(clone, maps.All(scores{"b": 5}))
	fmt.Println(m, clone, slices.Sorted(maps.Keys(m)), slices.Sorted(maps.Values(clone)), maps.Collect(slices.All([]string{"x", "y"})))
	fmt.Println(maps.Equal(m, clone), maps.EqualFunc(m, map[string]bool{"a": true, "b": false, "c": true}, func(n int, odd bool) bool { return n%2 == 1 == odd }))
}

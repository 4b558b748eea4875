// Maps print in the order of their keys.
package main

import (
	"fmt"
	"math"
)

type key struct {
	A string
	B int
}

func main() {
	fmt.Println(map[int]string{3: "c", -1: "a", 2: "b"}, map[uint64]int{1 << 63: 1, 5: 2}, map[bool]int{true: 1, false: 0})
	fmt.Println(map[float64]int{2: 1, math.NaN(): 2, -1: 3}, map[complex128]int{1 + 2i: 1, 1 + 1i: 2}, map[[2]int8]int{{1, 2}: 1, {1, -1}: 2})
	fmt.Printf("%v %+v %#[2]v\n", map[any]int{"b": 1, "a": 2, nil: 3}, map[key][]int{{"b", 1}: {1}, {"a", 2}: nil, {"a", 1}: {}})
	big := map[string]map[int]int{}
	for i := range 60 {
		big[fmt.Sprint(i*37%61)] = map[int]int{i: 1, -i: 2}
	}
	delete(big, "0")
	fmt.Println(big)
}

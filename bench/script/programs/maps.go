// Maps with integer and string keys: counting, looking up, deleting and iterating.
package main

import (
	"fmt"
	"strconv"
)

func main() {
	seed, total := 1, 0
	counts := map[int]int{}
	for range 3000000 {
		seed = seed * 16807 % 2147483647
		key := seed % 50000 * 7919
		if seed%5 == 0 {
			delete(counts, key)
		} else {
			counts[key]++
		}
	}
	for range 20 {
		for key, count := range counts {
			total += key % 7 * count
		}
	}
	var names []string
	stock := map[string]int{}
	for i := range 2000 {
		names = append(names, "item"+strconv.Itoa(i))
	}
	for range 3000000 {
		seed = seed * 16807 % 2147483647
		name := names[seed%2000]
		if count, ok := stock[name]; ok {
			total += count
		}
		stock[name] = seed % 10
	}
	fmt.Println(total)
}

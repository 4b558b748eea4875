// Pulling from finite and endless sequences.
package main

import (
	"fmt"
	"iter"
	"slices"
)

func naturals(yield func(int) bool) {
	for i := 0; yield(i); i++ {
	}
}

func main() {
	next, stop := iter.Pull(iter.Seq[int](naturals))
	for range 3 {
		fmt.Println(next())
	}
	stop()
	fmt.Println(next())
	pairs, stopPairs := iter.Pull2(slices.All([]string{"a", "b"}))
	defer stopPairs()
	for range 4 {
		fmt.Println(pairs())
	}
	never, stopEarly := iter.Pull(func(yield func(int) bool) { panic("ran") })
	stopEarly()
	fmt.Println(never())
}

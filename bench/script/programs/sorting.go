// The library's sort with a comparison function, and a quicksort written out.
package main

import (
	"fmt"
	"slices"
)

type Sprite struct{ Depth, ID int }

func quicksort(a []int, low, high int) {
	for low < high {
		pivot, i, j := a[(low+high)/2], low, high
		for i <= j {
			for a[i] < pivot {
				i++
			}
			for a[j] > pivot {
				j--
			}
			if i <= j {
				a[i], a[j] = a[j], a[i]
				i++
				j--
			}
		}
		quicksort(a, low, j)
		low = i
	}
}

func main() {
	seed, total := 1, 0
	for range 10 {
		sprites, numbers := make([]Sprite, 20000), make([]int, 50000)
		for i := range sprites {
			seed = seed * 16807 % 2147483647
			sprites[i] = Sprite{seed, i}
		}
		for i := range numbers {
			seed = seed * 16807 % 2147483647
			numbers[i] = seed
		}
		slices.SortFunc(sprites, func(a, b Sprite) int { return a.Depth - b.Depth })
		quicksort(numbers, 0, len(numbers)-1)
		total += sprites[777].ID + numbers[777]
	}
	fmt.Println(total)
}

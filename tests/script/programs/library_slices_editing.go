// Edits reuse memory, and clear what they drop, as in Go.
package main

import (
	"fmt"
	"slices"
)

func show(s, whole []int) { fmt.Println(s, cap(s), s == nil, whole) }

func try(f func()) { defer func() { fmt.Println(recover()) }(); f() }

func main() {
	for _, edit := range []func(s []int) []int{

		func(s []int) []int { return slices.Insert(s, 1, 9) },

		func(s []int) []int { return slices.Insert(s, 1, s[2:4]...) },

		func(s []int) []int { return slices.Insert(s, 5, 7, 8, 9) },

		func(s []int) []int { return slices.Insert(s, 0, 7, 8, 9) },

		func(s []int) []int { return slices.Delete(s, 1, 3) },

		func(s []int) []int { return slices.Replace(s, 1, 4, 9) },

		func(s []int) []int { return slices.Replace(s, 1, 2, 8, 9) },

		func(s []int) []int { return slices.DeleteFunc(s, func(x int) bool { return x == 2 }) },

		func(s []int) []int { return slices.CompactFunc(s, func(a, b int) bool { return a-b == 1 }) },

		func(s []int) []int { return slices.Grow(s, 9) },

		func(s []int) []int { return slices.Concat(s, nil, s) },

		func(s []int) []int { return slices.Repeat(s[:2], 3) },

		func(s []int) []int { slices.Reverse(s); return slices.Clone(s[:0]) },

		func(s []int) []int { return slices.Concat[[]int]() },
		slices.Compact[[]int], slices.Clone[[]int], slices.Clip[[]int],
	} {
		whole := []int{1, 2, 2, 3, 5, -1, -1}
		show(edit(whole[:5]), whole)
	}
	try(func() { _ = slices.Insert([]int{1}, 3, 1) })
	try(func() { _ = slices.Delete([]int{1}, 0, 2) })
	try(func() { _ = slices.Max([]int{}) })
}

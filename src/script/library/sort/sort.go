// Package sort sorts and searches slices and collections.
package sort

import (
	"cmp"
	"internal/order"
)

// Interface is a collection whose items have indexes.
type Interface interface {
	Len() int
	Less(i, j int) bool
	Swap(i, j int)
}

// Sort puts data in ascending order.
func Sort(data Interface) { order.Sort(data, data.Len()) }

// Stable is Sort that keeps equal items in their order.
func Stable(data Interface) { order.Stable(data, data.Len()) }

// IsSorted reports whether data is in ascending order.
func IsSorted(data Interface) bool { return order.IsSorted(data, data.Len()) }

type reverse struct{ Interface }

func (r reverse) Less(i, j int) bool { return r.Interface.Less(j, i) }

// Reverse returns data with the opposite order.
func Reverse(data Interface) Interface { return &reverse{data} }

func length(slice any) int
func swap(slice any, i, j int)

type anySlice struct {
	slice any
	less  func(i, j int) bool
}

func (s anySlice) Less(i, j int) bool { return s.less(i, j) }
func (s anySlice) Swap(i, j int)      { swap(s.slice, i, j) }

// Slice sorts the slice x in the order of less.
func Slice(x any, less func(i, j int) bool) { order.Sort(anySlice{x, less}, length(x)) }

// SliceStable is Slice that keeps equal items in their order.
func SliceStable(x any, less func(i, j int) bool) { order.Stable(anySlice{x, less}, length(x)) }

// SliceIsSorted reports whether the slice x is in the order of less.
func SliceIsSorted(x any, less func(i, j int) bool) bool {
	return order.IsSorted(anySlice{x, less}, length(x))
}

// Search returns the first index below n for which f holds, or n; f must hold from there on.
func Search(n int, f func(int) bool) int {
	low := 0
	for low < n {
		if middle := low + (n-low)>>1; f(middle) {
			n = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// Find returns the first index below n for which cmp is at most 0, or n, and whether it is 0 there.
func Find(n int, cmp func(int) int) (i int, found bool) {
	i = Search(n, func(i int) bool { return cmp(i) <= 0 })
	return i, i < n && cmp(i) == 0
}

// Ints puts x in ascending order.
func Ints(x []int) { order.Ascending(x) }

// IntsAreSorted reports whether x is in ascending order.
func IntsAreSorted(x []int) bool { return order.IsSorted(IntSlice(x), len(x)) }

// SearchInts returns where x is, or belongs, in the ascending slice a.
func SearchInts(a []int, x int) int { return Search(len(a), func(i int) bool { return a[i] >= x }) }

// IntSlice is an Interface in ascending order.
type IntSlice []int

// Len returns the number of items.
func (x IntSlice) Len() int { return len(x) }

// Less reports whether item i comes before item j.
func (x IntSlice) Less(i, j int) bool { return x[i] < x[j] }

// Swap exchanges two items.
func (x IntSlice) Swap(i, j int) { x[i], x[j] = x[j], x[i] }

// Sort is Ints.
func (x IntSlice) Sort() { Ints(x) }

// Search is SearchInts.
func (x IntSlice) Search(value int) int { return SearchInts(x, value) }

// Float64s puts x in ascending order.
func Float64s(x []float64) { order.Ascending(x) }

// Float64sAreSorted reports whether x is in ascending order.
func Float64sAreSorted(x []float64) bool { return order.IsSorted(Float64Slice(x), len(x)) }

// SearchFloat64s returns where x is, or belongs, in the ascending slice a.
func SearchFloat64s(a []float64, x float64) int {
	return Search(len(a), func(i int) bool { return a[i] >= x })
}

// Float64Slice is an Interface in ascending order.
type Float64Slice []float64

// Len returns the number of items.
func (x Float64Slice) Len() int { return len(x) }

// Less reports whether item i comes before item j.
func (x Float64Slice) Less(i, j int) bool { return cmp.Less(x[i], x[j]) }

// Swap exchanges two items.
func (x Float64Slice) Swap(i, j int) { x[i], x[j] = x[j], x[i] }

// Sort is Float64s.
func (x Float64Slice) Sort() { Float64s(x) }

// Search is SearchFloat64s.
func (x Float64Slice) Search(value float64) int { return SearchFloat64s(x, value) }

// Strings puts x in ascending order.
func Strings(x []string) { order.Ascending(x) }

// StringsAreSorted reports whether x is in ascending order.
func StringsAreSorted(x []string) bool { return order.IsSorted(StringSlice(x), len(x)) }

// SearchStrings returns where x is, or belongs, in the ascending slice a.
func SearchStrings(a []string, x string) int {
	return Search(len(a), func(i int) bool { return a[i] >= x })
}

// StringSlice is an Interface in ascending order.
type StringSlice []string

// Len returns the number of items.
func (x StringSlice) Len() int { return len(x) }

// Less reports whether item i comes before item j.
func (x StringSlice) Less(i, j int) bool { return x[i] < x[j] }

// Swap exchanges two items.
func (x StringSlice) Swap(i, j int) { x[i], x[j] = x[j], x[i] }

// Sort is Strings.
func (x StringSlice) Sort() { Strings(x) }

// Search is SearchStrings.
func (x StringSlice) Search(value string) int { return SearchStrings(x, value) }

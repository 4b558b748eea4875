package slices

import (
	"cmp"
	"internal/order"
	"iter"
)

type compared[E any] struct {
	items   []E
	compare func(a, b E) int
}

func (c compared[E]) Less(i, j int) bool { return c.compare(c.items[i], c.items[j]) < 0 }
func (c compared[E]) Swap(i, j int)      { c.items[i], c.items[j] = c.items[j], c.items[i] }

// Sort puts x in ascending order.
func Sort[S ~[]E, E cmp.Ordered](x S) { order.Ascending([]E(x)) }

// SortFunc puts x in the order of cmp, which is negative when a comes before b.
func SortFunc[S ~[]E, E any](x S, cmp func(a, b E) int) { order.Sort(compared[E]{x, cmp}, len(x)) }

// SortStableFunc is SortFunc that keeps equal elements in their order.
func SortStableFunc[S ~[]E, E any](x S, cmp func(a, b E) int) {
	order.Stable(compared[E]{x, cmp}, len(x))
}

// IsSorted reports whether x is in ascending order.
func IsSorted[S ~[]E, E cmp.Ordered](x S) bool { return IsSortedFunc(x, cmp.Compare[E]) }

// IsSortedFunc reports whether x is in the order of cmp.
func IsSortedFunc[S ~[]E, E any](x S, cmp func(a, b E) int) bool {
	return order.IsSorted(compared[E]{x, cmp}, len(x))
}

// Sorted returns the values of seq in ascending order.
func Sorted[E cmp.Ordered](seq iter.Seq[E]) []E {
	values := Collect(seq)
	Sort(values)
	return values
}

// SortedFunc returns the values of seq in the order of cmp.
func SortedFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	values := Collect(seq)
	SortFunc(values, cmp)
	return values
}

// SortedStableFunc is SortedFunc that keeps equal values in their order.
func SortedStableFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	values := Collect(seq)
	SortStableFunc(values, cmp)
	return values
}

func first[E any](x []E, complaint string) E {
	if len(x) == 0 {
		panic(complaint)
	}
	return x[0]
}

// Min returns the least element of x, which must have one.
func Min[S ~[]E, E cmp.Ordered](x S) E {
	least := first(x, "slices.Min: empty list")
	for _, each := range x[1:] {
		least = min(least, each)
	}
	return least
}

// Max returns the greatest element of x, which must have one.
func Max[S ~[]E, E cmp.Ordered](x S) E {
	greatest := first(x, "slices.Max: empty list")
	for _, each := range x[1:] {
		greatest = max(greatest, each)
	}
	return greatest
}

// MinFunc returns the first of the least elements of x in the order of cmp.
func MinFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	least := first(x, "slices.MinFunc: empty list")
	for _, each := range x[1:] {
		if cmp(each, least) < 0 {
			least = each
		}
	}
	return least
}

// MaxFunc returns the first of the greatest elements of x in the order of cmp.
func MaxFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	greatest := first(x, "slices.MaxFunc: empty list")
	for _, each := range x[1:] {
		if cmp(each, greatest) > 0 {
			greatest = each
		}
	}
	return greatest
}

// BinarySearch returns where target first is, or belongs, in the ascending x, and whether it is there.
func BinarySearch[S ~[]E, E cmp.Ordered](x S, target E) (int, bool) {
	return BinarySearchFunc(x, target, cmp.Compare[E])
}

// BinarySearchFunc is BinarySearch in the order of cmp.
func BinarySearchFunc[S ~[]E, E, T any](x S, target T, cmp func(E, T) int) (int, bool) {
	low, high := 0, len(x)
	for low < high {
		if middle := (low + high) >> 1; cmp(x[middle], target) < 0 {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(x) && cmp(x[low], target) == 0
}

// Package order has the sorting algorithms of packages sort and slices.
//
// The unstable sort is Peters's pattern-defeating quicksort with the thresholds that Go chose. A
// program can see where equal items end up, so every comparison and swap must stay as it is.
package order

import "cmp"

// Items are things at indexes.
type Items interface {
	Less(i, j int) bool
	Swap(i, j int)
}

const (
	mostInserted       = 12 // ranges up to this size get an insertion sort
	mostInsertedStably = 20
	longRange          = 50 // from this size, more is spent on the pivot and on nearly sorted ranges
)

type ordered[E cmp.Ordered] []E

func (s ordered[E]) Less(i, j int) bool { return cmp.Less(s[i], s[j]) }
func (s ordered[E]) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }

// sortPlain sorts the commonest kinds of slice, and reports whether this was one.
func sortPlain(slice any) bool

// Ascending sorts a slice in the order of cmp.Less.
func Ascending[E cmp.Ordered](s []E) {
	if !sortPlain(s) {
		Sort(ordered[E](s), len(s))
	}
}

// IsSorted reports whether no item is less than the one before it.
func IsSorted[T Items](items T, count int) bool {
	for count > 1 && !items.Less(count-1, count-2) {
		count--
	}
	return count <= 1
}

// Sort sorts the first count items.
func Sort[T Items](items T, count int) { quicksort(items, 0, count, bitLength(count)) }

func bitLength(n int) (length int) {
	for ; n > 0; n >>= 1 {
		length++
	}
	return length
}

// sink moves an item down past the greater ones, but not below floor.
func sink[T Items](items T, at, floor int) {
	for ; at > floor && items.Less(at, at-1); at-- {
		items.Swap(at, at-1)
	}
}

func insertionSort[T Items](items T, start, end int) {
	for at := start + 1; at < end; at++ {
		sink(items, at, start)
	}
}

func heapsort[T Items](items T, start, count int) {
	for unbuilt := count / 2; count > 1; {
		parent := 0
		if unbuilt > 0 {
			unbuilt--
			parent = unbuilt
		} else {
			count--
			items.Swap(start, start+count)
		}
		for child := 2*parent + 1; child < count; parent, child = child, 2*child+1 {
			if child+1 < count && items.Less(start+child, start+child+1) {
				child++
			}
			if !items.Less(start+parent, start+child) {
				break
			}
			items.Swap(start+parent, start+child)
		}
	}
}

// quicksort turns to heapsort after badSplits lopsided partitions.
func quicksort[T Items](items T, start, end, badSplits int) {
	wasEven, wasInPlace := true, true
	for end-start > mostInserted {
		if badSplits == 0 {
			heapsort(items, start, end-start)
			return
		}
		if !wasEven {
			scatter(items, start, end-start)
			badSplits--
		}
		pivot, looksSorted := choosePivot(items, start, end)
		if wasEven && wasInPlace && looksSorted && mend(items, start, end) {
			return
		}
		repeatsLastPivot := start > 0 && !items.Less(start-1, pivot)
		items.Swap(start, pivot)
		if repeatsLastPivot {
			start = gatherEqual(items, start, end)
			continue
		}
		pivot, wasInPlace = partition(items, start, end)
		wasEven = min(pivot-start, end-pivot) >= (end-start)/8
		if pivot-start < end-pivot {
			quicksort(items, start, pivot, badSplits)
			start = pivot + 1
		} else {
			quicksort(items, pivot+1, end, badSplits)
			end = pivot
		}
	}
	insertionSort(items, start, end)
}

// scatter swaps three items in the middle with others, to break up a pattern.
func scatter[T Items](items T, start, count int) {
	noise, mask := uint64(count), 1<<bitLength(count)-1
	for i := range 3 {
		noise ^= noise << 13
		noise ^= noise >> 7
		noise ^= noise << 17
		items.Swap(start+count/4*2-1+i, start+int(noise)&mask%count)
	}
}

// median returns the middle of three items, and adds to inversions those that it met.
func median[T Items](items T, a, b, c, inversions int) (int, int) {
	if items.Less(b, a) {
		a, b, inversions = b, a, inversions+1
	}
	if items.Less(c, b) {
		b, inversions = c, inversions+1
	}
	if items.Less(b, a) {
		return a, inversions + 1
	}
	return b, inversions
}

// choosePivot also turns the range around if all its samples descend.
func choosePivot[T Items](items T, start, end int) (pivot int, looksSorted bool) {
	const allInverted = 4 * 3
	quarter, inversions := (end-start)/4, 0
	a, b, c := start+quarter, start+2*quarter, start+3*quarter
	if end-start >= longRange {
		a, inversions = median(items, a-1, a, a+1, inversions)
		b, inversions = median(items, b-1, b, b+1, inversions)
		c, inversions = median(items, c-1, c, c+1, inversions)
	}
	if pivot, inversions = median(items, a, b, c, inversions); inversions < allInverted {
		return pivot, inversions == 0
	}
	for low, high := start, end-1; low < high; low, high = low+1, high-1 {
		items.Swap(low, high)
	}
	return start + end - 1 - pivot, true
}

// mend tries to sort a range by moving a few items, and reports whether that was enough.
func mend[T Items](items T, start, end int) bool {
	at := start + 1
	for range 5 {
		for at < end && !items.Less(at, at-1) {
			at++
		}
		if at == end || end-start < longRange {
			return at == end
		}
		items.Swap(at, at-1)
		if at-1 > start {
			sink(items, at-1, 0)
		}
		for next := at + 1; next < end && items.Less(next, next-1); next++ {
			items.Swap(next, next-1)
		}
	}
	return false
}

// partition moves the first item to its place, with the lesser ones before it.
func partition[T Items](items T, start, end int) (pivot int, wasInPlace bool) {
	wasInPlace = true
	for low, high := start+1, end-1; ; low, high = low+1, high-1 {
		for low <= high && items.Less(low, start) {
			low++
		}
		for low <= high && !items.Less(high, start) {
			high--
		}
		if low > high {
			items.Swap(high, start)
			return high, wasInPlace
		}
		items.Swap(low, high)
		wasInPlace = false
	}
}

// gatherEqual brings the equals of the first item, which is the least, up to it. It returns their end.
func gatherEqual[T Items](items T, start, end int) int {
	for low, high := start+1, end-1; ; low, high = low+1, high-1 {
		for low <= high && !items.Less(start, low) {
			low++
		}
		for low <= high && items.Less(start, high) {
			high--
		}
		if low > high {
			return low
		}
		items.Swap(low, high)
	}
}

// Stable sorts the first count items, and keeps equal ones in order. It sorts their indexes first,
// so that each item is swapped at most once.
func Stable[T Items](items T, count int) {
	if count <= mostInsertedStably {
		insertionSort(items, 0, count)
		return
	}
	sources := make([]int32, count)
	mergeSort(items, sources, make([]int32, count/2), 0)
	for first := range sources {
		at := first
		for from := int(sources[at]); from != first && from != at; from = int(sources[at]) {
			items.Swap(at, from)
			sources[at], at = int32(at), from
		}
		sources[at] = int32(at)
	}
}

// mergeSort fills sources with the indexes from first on, in the order of their items.
func mergeSort[T Items](items T, sources, spare []int32, first int) {
	half := len(sources) / 2
	if half == 0 {
		sources[0] = int32(first)
		return
	}
	mergeSort(items, sources[:half], spare, first)
	mergeSort(items, sources[half:], spare, first+half)
	copy(spare, sources[:half])
	for left, right, to := 0, half, 0; left < half; to++ {
		if right < len(sources) && items.Less(int(sources[right]), int(spare[left])) {
			sources[to] = sources[right]
			right++
		} else {
			sources[to] = spare[left]
			left++
		}
	}
}

// Package heap keeps a collection as a priority queue, with its least item at index 0.
package heap

import "sort"

// Interface is a collection that can also add and remove a last item.
type Interface interface {
	sort.Interface
	Push(x any)
	Pop() any
}

// Init arranges h as a heap.
func Init(h Interface) {
	count := h.Len()
	for parent := count / 2; parent > 0; parent-- {
		lower(h, parent-1, count)
	}
}

// Push adds x.
func Push(h Interface, x any) {
	h.Push(x)
	raise(h, h.Len()-1)
}

// Pop removes and returns the least item.
func Pop(h Interface) any {
	last := h.Len() - 1
	h.Swap(0, last)
	lower(h, 0, last)
	return h.Pop()
}

// Remove removes and returns the item at index i.
func Remove(h Interface, i int) any {
	if last := h.Len() - 1; i != last {
		h.Swap(i, last)
		settle(h, i, last)
	}
	return h.Pop()
}

// Fix moves the item at index i to its place, after its priority changed.
func Fix(h Interface, i int) { settle(h, i, h.Len()) }

func settle(h Interface, at, count int) {
	if lower(h, at, count) == at {
		raise(h, at)
	}
}

func raise(h Interface, at int) {
	for at > 0 {
		parent := (at - 1) >> 1
		if !h.Less(at, parent) {
			break
		}
		h.Swap(parent, at)
		at = parent
	}
}

// lower returns where the item ends up.
func lower(h Interface, at, count int) int {
	for child := 2*at + 1; 0 < child && child < count; at, child = child, 2*child+1 {
		if child+1 < count && h.Less(child+1, child) {
			child++
		}
		if !h.Less(child, at) {
			break
		}
		h.Swap(at, child)
	}
	return at
}

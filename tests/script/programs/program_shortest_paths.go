package main

import "fmt"

type Heap[T any] struct {
	items []T
	less  func(a, b T) bool
}

func (h *Heap[T]) Push(v T) {
	h.items = append(h.items, v)
	for i := len(h.items) - 1; i > 0 && h.less(h.items[i], h.items[(i-1)/2]); i = (i - 1) / 2 {
		h.items[i], h.items[(i-1)/2] = h.items[(i-1)/2], h.items[i]
	}
}

func (h *Heap[T]) Pop() T {
	top, last := h.items[0], len(h.items)-1
	h.items[0], h.items = h.items[last], h.items[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h.less(h.items[child+1], h.items[child]) {
			child++
		}
		if !h.less(h.items[child], h.items[i]) {
			break
		}
		h.items[i], h.items[child] = h.items[child], h.items[i]
	}
	return top
}

type Edge struct {
	to   string
	cost float64
}

func main() {
	roads := map[string][]Edge{
		"inn":  {{"mill", 7}, {"well", 9}, {"keep", 14}},
		"mill": {{"well", 10}, {"ford", 15}},
		"well": {{"ford", 11}, {"keep", 2.5}},
		"keep": {{"mine", 9}},
		"ford": {{"mine", 6}},
	}
	best := map[string]float64{}
	open := Heap[Edge]{[]Edge{{"inn", 0}}, func(a, b Edge) bool { return a.cost < b.cost }}
	for len(open.items) > 0 {
		here := open.Pop()
		if _, done := best[here.to]; done {
			continue
		}
		best[here.to] = here.cost
		for _, e := range roads[here.to] {
			open.Push(Edge{e.to, here.cost + e.cost})
		}
	}
	fmt.Println(best)
}

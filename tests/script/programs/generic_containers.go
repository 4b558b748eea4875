package main

import "fmt"

type Queue[T any] struct{ items []T }
type Entry[K comparable, V any] struct {
	Key   K
	Value V
}

func (q *Queue[T]) Push(v T) { q.items = append(q.items, v) }
func (q *Queue[E]) Pop() (v E, ok bool) {
	if ok = len(q.items) > 0; ok {
		v, q.items = q.items[0], q.items[1:]
	}
	return
}

func drain[T any](values ...T) {
	var q Queue[T]
	push := q.Push
	for _, v := range values {
		push(v)
	}
	for range len(values) + 1 {
		fmt.Println((*Queue[T]).Pop(&q))
	}
}

func main() {
	drain(1, 2)
	drain(Entry[string, float32]{"a", 0.1})
	drain([18]int8{1})
	drain[error](nil)
	drain(struct{}{})
}

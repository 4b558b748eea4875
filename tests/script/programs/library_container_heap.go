// A priority queue.
package main

import (
	"container/heap"
	"fmt"
)

type task struct{ priority, id int }

type queue []task

func (q queue) Len() int { return len(q) }

func (q queue) Less(i, j int) bool { return q[i].priority < q[j].priority }

func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q *queue) Push(x any) { *q = append(*q, x.(task)) }

func (q *queue) Pop() any { last := (*q)[len(*q)-1]; *q = (*q)[:len(*q)-1]; return last }

func main() {
	var q queue
	for i := range 15 {
		q = append(q, task{i * 7 % 5, i})
	}
	heap.Init(&q)
	for i := range 15 {
		heap.Push(&q, task{i * 3 % 7, 20 + i})
	}
	q[9].priority = -1
	heap.Fix(&q, 9)
	fmt.Println(heap.Remove(&q, 4), heap.Remove(&q, len(q)-1), q)
	for q.Len() > 0 {
		fmt.Print(heap.Pop(&q))
	}
}

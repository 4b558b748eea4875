// Cheapest paths across a grid with walls and rough ground, by Dijkstra's method.
package main

import "fmt"

const size = 200

type Queue struct{ keys []int }

func (q *Queue) Push(key int) {
	q.keys = append(q.keys, key)
	keys := q.keys
	i := len(keys) - 1
	for i > 0 {
		parent := (i - 1) / 2
		if keys[parent] <= key {
			break
		}
		keys[i] = keys[parent]
		i = parent
	}
	keys[i] = key
}

func (q *Queue) Pop() int {
	keys := q.keys
	count := len(keys) - 1
	top, key := keys[0], keys[count]
	q.keys = keys[:count]
	i := 0
	for child := 1; child < count; child = 2*i + 1 {
		if child+1 < count && keys[child+1] < keys[child] {
			child++
		}
		if keys[child] >= key {
			break
		}
		keys[i] = keys[child]
		i = child
	}
	keys[i] = key
	return top
}

var steps = []struct{ X, Y int }{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func search(costs []int, start int) int {
	best := make([]int, size*size)
	for i := range best {
		best[i] = 1000000
	}
	best[start] = 0
	queue := &Queue{}
	queue.Push(start)
	total := 0
	for len(queue.keys) > 0 {
		key := queue.Pop()
		cell, cost := key%(size*size), key/(size*size)
		if cost > best[cell] {
			continue
		}
		total += cost
		for _, step := range steps {
			x, y := cell%size+step.X, cell/size+step.Y
			if x < 0 || y < 0 || x >= size || y >= size {
				continue
			}
			next := y*size + x
			if price := costs[next]; price > 0 && cost+price < best[next] {
				best[next] = cost + price
				queue.Push((cost+price)*size*size + next)
			}
		}
	}
	return total
}

func main() {
	costs, seed, total := make([]int, size*size), 1, 0
	for i := range costs {
		seed = seed * 16807 % 2147483647
		costs[i] = seed % 6
	}
	for i := range 20 {
		total += search(costs, i*1777+size+5)
	}
	fmt.Println(total)
}

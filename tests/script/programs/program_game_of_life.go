package main

import "fmt"

const size = 8

type Board [size][size]bool

func (b Board) Next() (next Board) {
	for y, row := range b {
		for x, alive := range row {
			n := 0
			for d := range 9 {
				if d != 4 && b[(y+d/3+size-1)%size][(x+d%3+size-1)%size] {
					n++
				}
			}
			next[y][x] = n == 3 || alive && n == 2
		}
	}
	return
}

func main() {
	b := Board{{1: true}, {2: true}, {true, true, true}}
	seen := map[Board]int{}
	for step := 1; seen[b] == 0; step++ {
		seen[b], b = step, b.Next()
	}
	fmt.Println("period", len(seen))
	for _, row := range b.Next().Next() {
		fmt.Println(row)
	}
}

// Conway's Life on rows of cells.
package main

import "fmt"

const size = 128

func board() [][]int {
	rows := make([][]int, size)
	for y := range rows {
		rows[y] = make([]int, size)
	}
	return rows
}

func main() {
	now, next, seed, born := board(), board(), 1, 0
	for y := 1; y < size-1; y++ {
		for x := 1; x < size-1; x++ {
			seed = seed * 16807 % 2147483647
			now[y][x] = seed % 2
		}
	}
	for range 400 {
		for y := 1; y < size-1; y++ {
			above, row, below, out := now[y-1], now[y], now[y+1], next[y]
			for x := 1; x < size-1; x++ {
				around := above[x-1] + above[x] + above[x+1] + row[x-1] + row[x+1] +
					below[x-1] + below[x] + below[x+1]
				if around == 3 {
					born += 1 - row[x]
					out[x] = 1
				} else if around == 2 {
					out[x] = row[x]
				} else {
					out[x] = 0
				}
			}
		}
		now, next = next, now
	}
	fmt.Println(born)
}

package main

import "fmt"

func place(n int, columns, left, right uint16, rows []int, found func([]int)) {
	if len(rows) == n {
		found(rows)
		return
	}
	for x := range n {
		if bit := uint16(1) << x; (columns|left|right)&bit == 0 {
			place(n, columns|bit, (left|bit)<<1, (right|bit)>>1, append(rows, x), found)
		}
	}
}

func main() {
	for n := 4; n <= 8; n++ {
		count := 0
		place(n, 0, 0, 0, make([]int, 0, n), func(rows []int) {
			if count++; count == 1 {
				fmt.Print(rows, " ")
			}
		})
		fmt.Println(count)
	}
}

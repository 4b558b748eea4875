package main

import "fmt"

type Record struct {
	name  string
	cells [8]int
	tail  *Record
}

func inner(i int) (*int, []int, string) {
	r := &Record{name: fmt.Sprint("record number ", i)}
	r.cells[7] = i
	return &r.cells[7], r.cells[6:], r.name[7:]
}

func main() {
	p, s, text := inner(1)
	end := make([]int, 4)[4:]
	for i := range 100 {
		inner(i)
	}
	*p += 5
	fmt.Println(*p, s, text, append(end, 1))
}

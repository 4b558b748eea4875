package main

import "fmt"

func walk(a, b int, skip bool) (sum int) {
	n := 0
	if skip {
		goto third
	}
	sum = a * b
first:
	sum += a * b
second:
	if n++; n%2 == 1 {
		goto first
	}
third:
	if n < 4 {
		goto second
	}
	return
}

func main() { fmt.Println(walk(2, 3, false), walk(5, 7, true)) }

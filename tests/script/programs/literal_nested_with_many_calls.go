package main

import "fmt"

var calls int

func next() int { calls++; return calls }
func main() {
	type Row [3]int
	table := map[string][]Row{
		"a": {{next(), next(), next()}, {2: next()}},
		"b": {{next()}, {}, {1: next()}},
	}
	wide := [...]Row{{next()}, 39: {next(), next()}}
	fmt.Println(table, wide[0], wide[39])
}

package main

import "fmt"

func main() {
	m := map[string][]int{}
	m["a"] = append(m["a"], 1)
	m["a"][0]++
	alias := m
	alias["b"] = nil
	v, ok := m["b"]
	_, missing := m["c"]
	fmt.Println(m, len(m), v, ok, missing)
	nested := map[int]map[int]int{1: {}}
	nested[1][2]++
	fmt.Println(nested, nested[5][5], len(nested[5]))
	clear(m)
	fmt.Println(alias, m == nil)
}

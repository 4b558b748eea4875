package main

import "fmt"

func main() {
	var none map[string]int
	var list any = []int{}
	table := map[any]int{1: 1}
	try(func() { none["a"] = 1 })
	try(func() { none["a"]++ })
	try(func() { delete(none, "a") })
	try(func() { table[list] = 1 })
	try(func() { _ = table[func() {}] })
	try(func() { delete(table, struct{ v any }{list}) })
	try(func() { _ = list == list })
	try(func() { _ = [1]any{none} == [1]any{none} })
	try(func() { _ = any(struct{ s []int }{}) == any(struct{ s []int }{}) })
	try(func() { fmt.Println(list == any(none)) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

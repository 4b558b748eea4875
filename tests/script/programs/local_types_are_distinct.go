package main

import "fmt"

func first() any  { type T struct{ n int }; return T{1} }
func second() any { type T struct{ n int }; return T{1} }
func main() {
	seen := map[any]int{}
	for _, v := range []any{first(), second(), first(), struct{ n int }{1}} {
		seen[v]++
	}
	fmt.Println(len(seen), seen[first()], first() == second())
}

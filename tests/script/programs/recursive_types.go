package main

import "fmt"

type Tree map[string]Tree
type Nest []Nest
type Link *Link
type Ring struct {
	next *Ring
	n    int
}

func main() {
	fmt.Println(Tree{"a": {"b": nil}, "c": {}}, Nest{{}, {{}, nil}})
	var l Link
	l = &l
	r := &Ring{n: 1}
	r.next = &Ring{r, 2}
	fmt.Println(**l == l, r.next.next.next.n)
}

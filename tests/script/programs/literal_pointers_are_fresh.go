package main

import "fmt"

type Node struct {
	n    int
	kids []*Node
}

func template() *Node { return &Node{1, []*Node{{n: 2}, {n: 3}}} }
func table() []int    { return []int{1, 2, 3} }
func main() {
	a, b, s := template(), template(), table()
	a.kids[0].n, s[0] = 9, 9
	fmt.Println(a.kids[0] == b.kids[0], b.kids[0].n, table(), &[]int{1}[0] == &[]int{1}[0])
}

package main

import "fmt"

type Node struct{ left, right int }

var nodes []Node

func build(depth int) int {
	at := len(nodes)
	nodes = append(nodes, Node{})
	if depth > 0 {
		nodes[at].left = build(depth - 1)
		nodes[at].right = build(depth - 1)
	}
	return at
}

func main() { build(3); fmt.Println(nodes) }

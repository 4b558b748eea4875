package main

import "fmt"

type Node struct {
	key, height int
	child       [2]*Node
}

func (n *Node) Height() int {
	if n == nil {
		return 0
	}
	return n.height
}
func (n *Node) measure() *Node {
	n.height = 1 + max(n.child[0].Height(), n.child[1].Height())
	return n
}
func (n *Node) lift(side int) *Node {
	top := n.child[side]
	n.child[side], top.child[1-side] = top.child[1-side], n
	n.measure()
	return top.measure()
}

func (n *Node) Insert(key int) *Node {
	if n == nil {
		return &Node{key: key, height: 1}
	}
	side := 0
	if key > n.key {
		side = 1
	}
	c := n.child[side].Insert(key)
	n.child[side] = c
	if c.height-n.child[1-side].Height() < 2 {
		return n.measure()
	}
	if c.child[1-side].Height() > c.child[side].Height() {
		n.child[side] = c.lift(1 - side)
	}
	return n.lift(side)
}

func (n *Node) String() string {
	if n == nil {
		return "."
	}
	return fmt.Sprintf("(%v %d %v)", n.child[0], n.key, n.child[1])
}

func main() {
	var root *Node
	for i := range 25 {
		root = root.Insert(i * 17 % 29)
	}
	fmt.Println(root.Height(), root)
}

package main

import "fmt"

type Node struct {
	value int
	next  *Node
}

func main() {
	s, i := []int{0, 1, 2}, 0
	i, s[i] = 1, 9
	s[0], s[0] = 4, 5
	fmt.Println(s, i)
	old := s
	s, s[1] = nil, 7
	fmt.Println(old, s)
	var done *Node
	for n := (&Node{1, &Node{2, &Node{3, nil}}}); n != nil; {
		n.next, done, n = done, n, n.next
	}
	fmt.Println(done.value, done.next.value, done.next.next.value)
	var p *Node
	try(func() { i, p.value = 100, 1 })
	fmt.Println(i)
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

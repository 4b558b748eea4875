package main

import "fmt"

type Node struct {
	label    string
	children []any
}

func label(n int) string { return fmt.Sprint("n", n) }
func grow(n int) *Node {
	if n == 0 {
		return &Node{label: label(0)}
	}
	return &Node{label(n) + label(n+1), []any{grow(n - 1), label(n), map[string]*Node{label(n): grow(n - 1)}, func() string { return label(n) }}}
}

func weigh(v any) (n int) {
	switch v := v.(type) {
	case *Node:
		for _, child := range v.children {
			n += weigh(child)
		}
		return n + len(v.label)
	case map[string]*Node:
		for k, child := range v {
			n += len(k) + weigh(child)
		}
	case func() string:
		return len(v())
	}
	return n + 1
}

func main() { fmt.Println(weigh(grow(5))) }

package main

type Node struct {
	Next Node
}

func main() {}

// Go refuses lines: 3

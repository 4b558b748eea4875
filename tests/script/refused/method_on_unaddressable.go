package main

type T struct{}

func (*T) Grow() {}

func main() {
	map[int]T{}[0].Grow()
}

// Go refuses lines: 8

package main

type T struct{}

func (*T) Grow() {}

func main() {
	_ = T.Grow
}

// Go refuses lines: 8

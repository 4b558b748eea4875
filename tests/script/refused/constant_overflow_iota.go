package main

const (
	a uint8 = 1 << (iota * 4)
	b
	c
)

func main() {}

// Go refuses lines: 6

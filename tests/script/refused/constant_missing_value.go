package main

const (
	first
	second = 1
)

func main() {}

// Go refuses lines: 4

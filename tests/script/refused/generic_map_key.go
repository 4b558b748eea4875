package main

type Set[T any] map[T]bool

func main() {}

// Go refuses lines: 3

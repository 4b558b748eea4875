package main

type Pair[K, V any] struct{}

func (Pair[K]) Key() {}

func main() {}

// Go refuses lines: 5

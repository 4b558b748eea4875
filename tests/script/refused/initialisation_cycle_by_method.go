package main

type T int

func (T) Size() int { return size }

var size int = T(0).Size()

func main() {}

// Go refuses lines: 7

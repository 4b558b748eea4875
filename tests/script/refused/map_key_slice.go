package main

var seen map[[]int]bool

func main() {}

// Go refuses lines: 3

package main

func grid() [3]int { return [3]int{} }

const n = len(grid())

func main() {}

// Go refuses lines: 5

package main

type List[T any] []T

var all List[int, int]

func main() {}

// Go refuses lines: 5

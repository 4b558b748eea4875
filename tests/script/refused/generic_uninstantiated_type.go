package main

type List[T any] []T

var all List

func main() {}

// Go refuses lines: 5

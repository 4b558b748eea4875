package main

type Set[T comparable] = map[T]bool

var s Set[func()]

func main() {}

// Go refuses lines: 5

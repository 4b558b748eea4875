package main

type Box[T any] struct{ value T }

type Crate struct{ inner Box[Crate] }

func main() {}

// Go refuses lines: 5

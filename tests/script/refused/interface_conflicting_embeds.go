package main

type A interface{ Get() int }

type B interface{ Get() string }

type C interface {
	A
	B
}

func main() {}

// Go refuses lines: 9

package main

type HP int

func twice[T int](a T) T { return a * 2 }

func main() {
	twice(HP(1))
}

// Go refuses lines: 8

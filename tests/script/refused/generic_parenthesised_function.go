package main

func show[T any](v T) {}

func main() {
	(show[int])(1)
	(show)(1)
}

// Go refuses lines: 7

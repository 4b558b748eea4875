package main

func nest[T any](v T) {
	nest([]T{v})
}

func main() {}

// Go refuses lines: 3

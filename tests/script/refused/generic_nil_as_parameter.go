package main

func none[T any]() T {
	return nil
}

func main() {}

// Go refuses lines: 4

package main

func big[T int8 | int64]() T {
	return 300
}

func main() {}

// Go refuses lines: 4

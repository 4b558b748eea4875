package main

func id[T any](a T) T { return a }

func main() {
	f := id
	_ = f
}

// Go refuses lines: 6

package main

func pick[T any](a, b T) {}

func main() {
	pick(1, "a")
}

// Go refuses lines: 6

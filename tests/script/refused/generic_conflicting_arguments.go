package main

func pick[T any](a, b T) {}

func main() {
	n, s := 1, "a"
	pick(n,
		s)
}

// Go refuses lines: 8

package main

func add(a, b int) {}

func main() {
	add(
		1,
	)
}

// Go refuses lines: 7

package main

func main() {
	a, b := 1, 2
	a, b := b, a
	_, _ = a, b
}

// Go refuses lines: 5

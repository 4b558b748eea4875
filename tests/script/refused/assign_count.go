package main

func main() {
	a, b := 1, 2, 3
	_, _ = a, b
}

// Go refuses lines: 4

package main

func main() {
	switch {
	default:
	default:
	}
}

// Go refuses lines: 6

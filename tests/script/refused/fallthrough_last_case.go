package main

func main() {
	switch {
	default:
		fallthrough
	}
}

// Go refuses lines: 6

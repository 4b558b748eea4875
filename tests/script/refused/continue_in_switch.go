package main

func main() {
	switch {
	default:
		continue
	}
}

// Go refuses lines: 6

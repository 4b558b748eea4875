package main

func main() {
again:
	for {
		continue again
	}
again:
	println()
}

// Go refuses lines: 8

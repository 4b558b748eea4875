package main

func main() {
	return 1
}

// Go refuses lines: 4

package main

const limit = 3

func main() {
	limit = 4
}

// Go refuses lines: 6

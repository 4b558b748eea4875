package main

func count() int {
	return
}

func main() {}

// Go refuses lines: 4

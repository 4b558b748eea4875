package main

func split() (int, int) {
	return 1
}

func main() {}

// Go refuses lines: 4

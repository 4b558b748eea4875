package main

func main() {
	score := 1
	score = 2
}

// Go refuses lines: 4

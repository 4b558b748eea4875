package main

func main() {
	var a [2]int
	clear(a)
}

// Go refuses lines: 5

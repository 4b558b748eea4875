package main

func main() {
	x := 1
	x + 1
}

// Go refuses lines: 5

package main

func main() {
	n := 1
	n()
}

// Go refuses lines: 5

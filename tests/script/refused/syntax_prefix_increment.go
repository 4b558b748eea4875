package main

func main() {
	n := 0
	++n
}

// Go refuses lines: 5

package main

func main() {
	n := 0
	m := n++
}

// Go refuses lines: 5

package main

func main() {
	a, a := 1, 2
	_ = a
}

// Go refuses lines: 4

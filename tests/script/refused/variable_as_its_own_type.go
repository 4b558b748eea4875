package main

var colour struct {
	next *colour
}

func main() {}

// Go refuses lines: 4

package main

type V struct {
	X int
	Y int
	X float64
}

func main() {}

// Go refuses lines: 6

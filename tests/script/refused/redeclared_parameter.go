package main

func move(x, y int,
	x float64) {
}

func main() {}

// Go refuses lines: 4

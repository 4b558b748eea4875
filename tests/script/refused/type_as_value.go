package main

type Colour int

func main() {
	c := Colour
	_ = c
}

// Go refuses lines: 6

package main

type Metres float64

type Feet float64

func main() {
	println(Metres(1) + Feet(2))
}

// Go refuses lines: 8

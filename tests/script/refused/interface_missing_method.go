package main

type Shape interface{ Area() float64 }

type Dot struct{}

func main() {
	var s Shape = Dot{}
	_ = s
}

// Go refuses lines: 8

package main

func x[T struct{ X int }](v T) int {
	return v.X
}

func main() {}

// Go refuses lines: 4

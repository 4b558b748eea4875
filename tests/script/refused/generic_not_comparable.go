package main

func same[T comparable](a, b T) bool { return a == b }

func main() {
	same([]int{}, nil)
}

// Go refuses lines: 6

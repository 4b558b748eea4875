package main

type P struct{ X, Y int }

func main() {
	_ = P{X: 1, 2}
}

// Go refuses lines: 6

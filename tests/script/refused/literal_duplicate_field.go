package main

type P struct{ X int }

func main() {
	_ = P{
		X: 1,
		X: 2,
	}
}

// Go refuses lines: 8

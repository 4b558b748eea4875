package main

type P struct{ X int }

func main() {
	_ = P{
		1,
		2,
	}
}

// Go refuses lines: 8

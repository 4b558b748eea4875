package main

type P struct{ X int }

func main() {
	var p P
	if p == P{X: 1} {
	}
}

// Go refuses lines: 7 9

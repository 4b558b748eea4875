package main

type Ball struct{ X int }

func main() {
	var b Ball
	b.x = 1
}

// Go refuses lines: 7

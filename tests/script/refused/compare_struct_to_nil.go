package main

type P struct{}

func main() {
	println(P{} == nil)
}

// Go refuses lines: 6

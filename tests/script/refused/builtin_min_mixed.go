package main

func main() {
	a, b := 1, 2.0
	println(min(a, b))
}

// Go refuses lines: 5

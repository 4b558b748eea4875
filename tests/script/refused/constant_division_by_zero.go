package main

func main() {
	n := 5
	println(n / (2 - 2))
}

// Go refuses lines: 5

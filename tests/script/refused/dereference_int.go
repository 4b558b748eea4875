package main

func main() {
	n := 1
	println(*n)
}

// Go refuses lines: 5

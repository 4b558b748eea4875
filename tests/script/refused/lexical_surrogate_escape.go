package main

func main() {
	println("\ud800")
}

// Go refuses lines: 4

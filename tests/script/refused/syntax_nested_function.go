package main

func main() {
	func inner() {}
}

// Go refuses lines: 4 5

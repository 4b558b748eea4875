package main

func add(a int) {}

func main() {
	add()
}

// Go refuses lines: 6

package main

func add(a int) {}

func main() {
	add(1,
		2)
}

// Go refuses lines: 7

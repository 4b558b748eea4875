package main

func main() {
	var name string
	name = 5
	_ = name
}

// Go refuses lines: 5

package main

func main() {
	var hp int
	var hp string
	_ = hp
}

// Go refuses lines: 5

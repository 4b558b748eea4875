package main

func main() {
	var type int
}

// Go refuses lines: 4

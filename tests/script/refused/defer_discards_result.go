package main

func main() {
	defer len("a")
}

// Go refuses lines: 4

package main

func main() {
	defer main
}

// Go refuses lines: 4

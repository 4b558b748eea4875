package main

func main() {
	/* open
}

// Go refuses lines: 4

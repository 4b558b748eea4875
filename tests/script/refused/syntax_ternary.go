package main

func main() {
	n := true ? 1 : 2
}

// Go refuses lines: 4

package main

func init() {}

func main() {
	init()
}

// Go refuses lines: 6

package main

func step() {
	if true {
	}

func main() {}

// Go refuses lines: 7

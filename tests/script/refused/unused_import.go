package main

import "runtime"

func main() {
	println()
}

// Go refuses lines: 3

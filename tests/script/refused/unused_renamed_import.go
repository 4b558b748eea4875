package main

import text "runtime"

func main() {
	println()
}

// Go refuses lines: 3

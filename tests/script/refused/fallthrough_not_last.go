package main

func main() {
	switch {
	case true:
		fallthrough
		println()
	default:
	}
}

// Go refuses lines: 6

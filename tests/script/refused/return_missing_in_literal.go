package main

func main() {
	_ = func() int {
		println()
	}
}

// Go refuses lines: 6

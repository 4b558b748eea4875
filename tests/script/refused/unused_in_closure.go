package main

func main() {
	lives := 3
	reset := func() { lives = 3 }
	reset()
}

// Go refuses lines: 4

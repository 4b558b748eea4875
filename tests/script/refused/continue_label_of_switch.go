package main

func main() {
	for {
	pick:
		switch {
		default:
			continue pick
		}
	}
}

// Go refuses lines: 8

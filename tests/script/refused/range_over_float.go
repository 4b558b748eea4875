package main

func main() {
	for range 2.5 {
	}
}

// Go refuses lines: 4

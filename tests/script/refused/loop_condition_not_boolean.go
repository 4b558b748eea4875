package main

func main() {
	for 1 {
	}
}

// Go refuses lines: 4

package main

func main() {
	n := 0
	if n = 1 {
	}
}

// Go refuses lines: 5

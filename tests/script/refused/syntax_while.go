package main

func main() {
	n := 0
	while n < 3 {
	}
}

// Go refuses lines: 5 7

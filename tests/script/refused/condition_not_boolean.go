package main

func main() {
	n := 1
	if n {
	}
}

// Go refuses lines: 5

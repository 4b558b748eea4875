package main

func main() {
	var letter string
	for _, letter = range "abc" {
	}
	_ = letter
}

// Go refuses lines: 5

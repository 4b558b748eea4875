package main

func main() {
	word := "cat"
	word[0] = 'b'
}

// Go refuses lines: 5

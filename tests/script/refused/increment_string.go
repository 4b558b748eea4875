package main

func main() {
	s := "a"
	s++
}

// Go refuses lines: 5

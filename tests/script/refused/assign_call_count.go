package main

func pair() (int, int) { return 1, 2 }

func main() {
	first := pair()
	_ = first
}

// Go refuses lines: 6

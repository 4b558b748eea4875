package main

func pair() (int, int) { return 1, 2 }

func three(a, b, c int) {}

func main() {
	three(pair(), 3)
}

// Go refuses lines: 8

package main

func wait(seconds float64) {}

func main() {
	n := 2
	wait(n)
}

// Go refuses lines: 7

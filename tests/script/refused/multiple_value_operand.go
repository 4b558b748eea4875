package main

func pair() (int, int) { return 1, 2 }

func main() {
	println(1 + pair())
}

// Go refuses lines: 6

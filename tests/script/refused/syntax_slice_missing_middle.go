package main

func main() {
	_ = []int{}[1::2]
}

// Go refuses lines: 4

package main

func main() {
	_ = make([]int)
}

// Go refuses lines: 4

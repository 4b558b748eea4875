package main

func main() {
	_ = [2]int{1, 2, 3}
}

// Go refuses lines: 4

package main

func main() {
	_ = map[int]int{1}
}

// Go refuses lines: 4

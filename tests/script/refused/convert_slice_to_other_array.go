package main

func main() {
	_ = [2]int64([]int{1, 2})
}

// Go refuses lines: 4

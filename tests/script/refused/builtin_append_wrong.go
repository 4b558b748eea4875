package main

func main() {
	_ = append([]int{}, "x")
}

// Go refuses lines: 4

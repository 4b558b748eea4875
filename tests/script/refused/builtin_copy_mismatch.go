package main

func main() {
	copy([]int{}, []int8{})
}

// Go refuses lines: 4

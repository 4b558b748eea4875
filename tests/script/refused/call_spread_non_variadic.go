package main

func sum(list []int) {}

func main() {
	sum([]int{1}...)
}

// Go refuses lines: 6

package main

func sum(n ...int) {}

func main() {
	sum([]int{2})
}

// Go refuses lines: 6

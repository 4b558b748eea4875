package main

func sum(n ...int) {}

func main() {
	sum(1, []int{2}...)
}

// Go refuses lines: 6

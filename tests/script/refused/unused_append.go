package main

func main() {
	var list []int
	append(list, 1)
}

// Go refuses lines: 5

package main

func main() {
	delete([]int{1}, 0)
}

// Go refuses lines: 4

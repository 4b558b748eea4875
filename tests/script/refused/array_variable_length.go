package main

func main() {
	n := 4
	var grid [n]int
	println(grid[0], n)
}

// Go refuses lines: 5

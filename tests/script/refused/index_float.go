package main

func main() {
	row, at := []int{1}, 0.0
	println(row[at])
}

// Go refuses lines: 5

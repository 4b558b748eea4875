package main

func main() {
	row := []int{1, 2, 3}
	_ = row[2:1]
}

// Go refuses lines: 5

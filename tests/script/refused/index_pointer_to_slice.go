package main

func main() {
	row := &[]int{1}
	println(row[0])
}

// Go refuses lines: 5

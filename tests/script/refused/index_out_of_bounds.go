package main

func main() {
	var row [3]int
	println(row[3])
}

// Go refuses lines: 5

package main

func main() {
	row := []int{1}
	println(row[-1])
}

// Go refuses lines: 5

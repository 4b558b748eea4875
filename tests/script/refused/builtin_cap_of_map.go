package main

func main() {
	println(cap(map[int]int{}))
}

// Go refuses lines: 4

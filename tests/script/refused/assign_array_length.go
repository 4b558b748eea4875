package main

func main() {
	var a [3]int = [4]int{}
	_ = a
}

// Go refuses lines: 4

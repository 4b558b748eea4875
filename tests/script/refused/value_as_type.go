package main

func main() {
	size := 3
	var box size
	_ = box
}

// Go refuses lines: 5

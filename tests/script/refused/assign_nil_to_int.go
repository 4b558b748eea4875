package main

func main() {
	var n int = nil
	_ = n
}

// Go refuses lines: 4

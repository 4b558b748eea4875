package main

func main() {
	var v any = 1
	var n int = v
	_ = n
}

// Go refuses lines: 5

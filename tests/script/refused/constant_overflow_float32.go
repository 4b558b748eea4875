package main

func main() {
	var f float32 = 1e39
	_ = f
}

// Go refuses lines: 4

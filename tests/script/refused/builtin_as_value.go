package main

func main() {
	f := len
	_ = f
}

// Go refuses lines: 4

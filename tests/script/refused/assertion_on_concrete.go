package main

func main() {
	n := 1
	_ = n.(int)
}

// Go refuses lines: 5

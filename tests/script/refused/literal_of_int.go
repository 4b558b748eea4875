package main

func main() {
	_ = int{1}
}

// Go refuses lines: 4

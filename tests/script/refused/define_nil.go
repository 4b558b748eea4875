package main

func main() {
	target := nil
	_ = target
}

// Go refuses lines: 4

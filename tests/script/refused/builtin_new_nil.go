package main

func main() {
	_ = new(nil)
}

// Go refuses lines: 4

package main

func main() {
	p := &5
	_ = p
}

// Go refuses lines: 4

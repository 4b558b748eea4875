package main

func main() {
	_ = make(struct{})
}

// Go refuses lines: 4

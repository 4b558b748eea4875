package main

func main() {
	big := 1 << 63
	_ = big
}

// Go refuses lines: 4

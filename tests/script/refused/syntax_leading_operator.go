package main

func main() {
	_ = true
	&& false
}

// Go refuses lines: 5

package main

func jump() {}

func main() {
	height := jump()
	_ = height
}

// Go refuses lines: 6

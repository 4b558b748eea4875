package main

func cells() [4]int { return [4]int{} }

func main() {
	_ = cells()[1:]
}

// Go refuses lines: 6

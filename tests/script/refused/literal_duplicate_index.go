package main

func main() {
	_ = []int{
		1: 5,
		0: 6,
		7,
	}
}

// Go refuses lines: 7

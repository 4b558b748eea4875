package main

func spin() int {
	for {
		break
	}
}

func main() {}

// Go refuses lines: 7

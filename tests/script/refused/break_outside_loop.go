package main

func main() {
	if true {
		break
	}
}

// Go refuses lines: 5

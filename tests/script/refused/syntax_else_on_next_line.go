package main

func main() {
	if true {
	}
	else {
	}
}

// Go refuses lines: 6

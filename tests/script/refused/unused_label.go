package main

func main() {
outer:
	for {
		break
	}
}

// Go refuses lines: 4

package main

func main() {
	n := 1
	switch {
	case n:
	}
}

// Go refuses lines: 6

package main

const two = 2

func main() {
	switch n := 1; n {
	case 1, 2:
	case two:
	}
}

// Go refuses lines: 8

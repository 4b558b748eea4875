package main

func spin(n int) int {
loop:
	for {
		switch n {
		case 1:
			break loop
		}
	}
}

func main() {}

// Go refuses lines: 11

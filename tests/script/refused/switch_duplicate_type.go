package main

func main() {
	switch any(1).(type) {
	case byte:
	case uint8:
	}
}

// Go refuses lines: 6

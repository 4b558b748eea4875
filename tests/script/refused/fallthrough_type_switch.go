package main

func main() {
	switch any(1).(type) {
	case int:
		fallthrough
	default:
	}
}

// Go refuses lines: 6

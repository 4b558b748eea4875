package main

func main() {
	var hit any
	switch kind := hit.(type) {
	case int:
	}
}

// Go refuses lines: 5

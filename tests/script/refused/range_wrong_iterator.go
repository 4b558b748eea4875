package main

func each(yield func(int)) {}

func main() {
	for range each {
	}
}

// Go refuses lines: 6

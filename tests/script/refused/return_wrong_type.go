package main

func name() string {
	return 'x'
}

func main() {}

// Go refuses lines: 4

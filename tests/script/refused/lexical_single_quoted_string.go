package main

func main() {
	println('hello')
}

// Go refuses lines: 4

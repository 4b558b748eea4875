package main

func main() {
	println(“hi”)
}

// Go refuses lines: 4

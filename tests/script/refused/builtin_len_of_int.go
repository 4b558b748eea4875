package main

func main() {
	println(len(5))
}

// Go refuses lines: 4

package main

func main() {
	println(1
	println(2)
}

// Go refuses lines: 4

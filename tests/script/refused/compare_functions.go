package main

func main() {
	println(main == main)
}

// Go refuses lines: 4

package main

func main() {
	println(iota)
}

// Go refuses lines: 4

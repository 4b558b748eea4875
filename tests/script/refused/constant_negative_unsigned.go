package main

func main() {
	println(uint(-1))
}

// Go refuses lines: 4

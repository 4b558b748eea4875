package main

func main() {
	println(0x1.8)
}

// Go refuses lines: 4

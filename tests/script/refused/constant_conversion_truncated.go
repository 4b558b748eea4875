package main

func main() {
	println(int(2.5))
}

// Go refuses lines: 4

package main

func main() {
	x := 1
	println(x >> -1)
}

// Go refuses lines: 5

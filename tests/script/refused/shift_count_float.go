package main

func main() {
	n := 2.0
	println(1 << n)
}

// Go refuses lines: 5

package main

func main() {
	z := 1i
	println(z > 0)
}

// Go refuses lines: 5

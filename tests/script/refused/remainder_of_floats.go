package main

func main() {
	a := 5.5
	println(a % 2)
}

// Go refuses lines: 5

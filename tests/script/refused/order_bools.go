package main

func main() {
	a := true
	println(a < false)
}

// Go refuses lines: 5

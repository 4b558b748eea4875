package main

func main() {
	n, f := 1, 2.0
	println(n +
		n +
		f)
	println(n <
		f)
}

// Go refuses lines: 5 9

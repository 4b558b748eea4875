package main

func main() {
	println(1__000)
}

// Go refuses lines: 4

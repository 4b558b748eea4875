package main

func main() {
	println(`open)
}

// Go refuses lines: 4 8

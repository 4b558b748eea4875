package main

func main() {
	println("C:\games")
}

// Go refuses lines: 4

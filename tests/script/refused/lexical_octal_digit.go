package main

func main() {
	println(089)
}

// Go refuses lines: 4

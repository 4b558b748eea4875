package main

func main() {
	println(-"up")
}

// Go refuses lines: 4

package main

func main() {
	level := 2
	println("level " + level)
}

// Go refuses lines: 5

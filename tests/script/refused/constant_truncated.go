package main

func main() {
	steps := 10
	println(steps * 0.5)
}

// Go refuses lines: 5

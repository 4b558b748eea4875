package main

func main() {
	count, scale := 3, 1.5
	println(count * scale)
}

// Go refuses lines: 5

package main

func main() {
	speed := 2
	println(speed, sped)
}

// Go refuses lines: 5

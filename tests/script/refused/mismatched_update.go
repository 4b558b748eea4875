package main

func main() {
	total, dt := 0, 0.5
	total += dt
	println(total)
}

// Go refuses lines: 5

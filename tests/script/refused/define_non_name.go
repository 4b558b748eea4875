package main

func main() {
	var p struct{ x int }
	p.x, y := 1, 2
	_ = y
}

// Go refuses lines: 5

package main

func main() {
	var f func(int) = func(x int64) {}
	f(1)
}

// Go refuses lines: 4

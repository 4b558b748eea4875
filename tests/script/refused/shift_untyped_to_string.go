package main

func main() {
	n := 65
	println(string(1 << n))
}

// Go refuses lines: 5

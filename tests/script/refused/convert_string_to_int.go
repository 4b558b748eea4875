package main

func main() {
	s := "12"
	println(int(s))
}

// Go refuses lines: 5

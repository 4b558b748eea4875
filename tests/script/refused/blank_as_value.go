package main

func main() {
	x := _
	println(x)
}

// Go refuses lines: 4

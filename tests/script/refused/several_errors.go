package main

type P struct{ X int }

func a() int {
	return "one"
}

var b P = 2

func main() {
	unused := 1
	println(b.Y)
}

// Go refuses lines: 6 9 12 13

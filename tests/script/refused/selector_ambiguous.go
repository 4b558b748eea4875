package main

type A struct{ N int }

type B struct{ N int }

type C struct {
	A
	B
}

func main() {
	println(C{}.N)
}

// Go refuses lines: 13

package main

type A struct{ X int }

type B struct{ Y int }

func main() {
	_ = B(A{})
}

// Go refuses lines: 8

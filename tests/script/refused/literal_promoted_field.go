package main

type Base struct{ ID int }

type Unit struct{ Base }

func main() {
	_ = Unit{ID: 1}
}

// Go refuses lines: 8

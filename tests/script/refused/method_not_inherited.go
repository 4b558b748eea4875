package main

type A int

func (A) Show() {}

type B A

func main() {
	B(1).Show()
}

// Go refuses lines: 10

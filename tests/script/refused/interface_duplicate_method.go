package main

type I interface {
	Run()
	Run()
}

func main() {}

// Go refuses lines: 5

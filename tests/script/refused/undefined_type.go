package main

type Ship struct {
	Hull Armour
}

func main() {}

// Go refuses lines: 4

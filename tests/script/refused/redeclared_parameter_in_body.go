package main

func heal(amount int) {
	var amount int
	_ = amount
}

func main() {}

// Go refuses lines: 4

package main

type Mover interface{ Move() }

type Car struct{}

func (*Car) Move() {}

func main() {
	var m Mover = Car{}
	_ = m
}

// Go refuses lines: 10

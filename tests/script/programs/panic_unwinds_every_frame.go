package main

import "fmt"

func dive(n int) {
	if n%2 == 0 {
		defer fmt.Println("unwinding", n)
	}
	if n == 0 {
		panic(fmt.Errorf("depth %d", n))
	}
	dive(n - 1)
	fmt.Println("never")
}

func main() {
	for i := range 3 {
		try(func() { dive(i * 2) })
	}
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

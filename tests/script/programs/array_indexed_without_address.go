package main

import "fmt"

func digits() [4]int { return [4]int{3, 1, 4, 1} }
func main() {
	m := map[string][2]string{"k": {"x", "y"}}
	for i := range 2 {
		fmt.Println(digits()[i], m["k"][i], m["none"][i] == "", [2]bool{true}[i], "hi"[i])
	}
	n := 4
	try(func() { _ = digits()[n] })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

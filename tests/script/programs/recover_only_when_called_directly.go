package main

import "fmt"

func helper() any { return recover() }
func direct()     { fmt.Println("direct", recover()) }
func main() {
	fmt.Println(recover())
	try(func() { defer func() { fmt.Println("nested", helper()) }(); panic(1) })
	try(func() { defer direct(); panic(2) })
	try(func() { defer helper(); panic(3) })
	try(func() { defer func() { defer direct() }(); panic(4) })
	try(func() { defer func() { fmt.Println(recover(), recover()) }(); panic(5) })
	try(func() { defer func() { func() { fmt.Println(recover()) }() }(); panic(6) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

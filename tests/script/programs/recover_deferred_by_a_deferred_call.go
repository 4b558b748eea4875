package main

import "fmt"

func main() {
	try(func() { defer func() { defer recover() }(); panic(1) })
	try(func() { defer func() { defer recover(); panic(3) }(); panic(2) })
	try(func() { defer func() { func() { defer recover() }() }(); panic(4) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

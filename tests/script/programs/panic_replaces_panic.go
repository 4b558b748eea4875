package main

import "fmt"

func main() {
	try(func() { defer panic("second"); panic("first") })
	try(func() { defer func() { panic(fmt.Sprint("again ", recover())) }(); panic("first") })
	try(func() {
		defer func() {
			try(func() { panic("inner") })
			fmt.Println("outer still", recover())
		}()
		panic("outer")
	})
	try(func() {
		defer func() { defer func() { fmt.Println(recover()) }(); panic("inner") }()
		panic("outer")
	})
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

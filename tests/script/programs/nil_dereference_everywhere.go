package main

import "fmt"

type Wide struct {
	pad   [5000]int
	last  int
	empty struct{}
}

func main() {
	var w *Wide
	var a *[4]int
	var e *struct{}
	var f func()
	try(func() { _ = w.last })
	try(func() { _ = &w.last })
	try(func() { _ = *w })
	try(func() { w.pad[4999] = 1 })
	try(func() { _ = w.empty })
	try(func() { _ = a[:] })
	try(func() { _ = *e })
	try(func() { *e = struct{}{} })
	try(func() { _ = &*a })
	try(func() { f() })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

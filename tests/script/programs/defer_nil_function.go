package main

import "fmt"

type Closer interface{ Close() }
type File struct{}

func (File) Close() {}
func main() {
	var f func()
	var g func(int)
	var c Closer
	var p *File
	try(func() { defer f(); fmt.Println("body runs") })
	try(func() { defer g(1); fmt.Println("body runs") })
	try(func() { defer c.Close(); fmt.Println("body runs") })
	try(func() { defer p.Close(); fmt.Println("body runs") })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

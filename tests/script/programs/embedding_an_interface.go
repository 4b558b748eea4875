package main

import "fmt"

type Logger interface {
	Log(string) string
	Level() int
}
type Plain struct{}
type Loud struct{ Logger }
type Left struct{ Plain }
type Right struct{ Plain }

func (Plain) Log(s string) string  { return s }
func (Plain) Level() int           { return 1 }
func (l Loud) Log(s string) string { return l.Logger.Log(s) + "!" }
func main() {
	var l Logger = Loud{&Loud{Plain{}}}
	fmt.Println(l.Log("hi"), l.Level())
	_, ambiguous := any(struct {
		Left
		Right
	}{}).(Logger)
	_, unnamed := any(struct{ Left }{}).(Logger)
	fmt.Println(ambiguous, unnamed)
	try(func() { Loud{}.Level() })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

package main

import "fmt"

var (
	a    = note("a", b+c)
	b    = note("b", viaFunction())
	c    = note("c", 1)
	d    = note("d", 2)
	_    = note("blank", 0)
	e, f = pair()
	g    = note("g", T.method(T{}))
	h    = note("h", 5)
)

type T struct{}

func (T) method() int             { return h }
func note(name string, v int) int { fmt.Print(name, " "); return v }
func viaFunction() int            { return d }
func pair() (int, int)            { return note("pair", a), 0 }
func init()                       { fmt.Println("first init", a) }
func init()                       { a++; fmt.Println("second init", e, f, g) }
func main()                       { fmt.Println(a) }

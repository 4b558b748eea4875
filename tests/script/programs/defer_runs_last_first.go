package main

import "fmt"

type Name string

func (n Name) Value()    { fmt.Println("value", n) }
func (n *Name) Pointer() { fmt.Println("pointer", *n) }
func main() {
	n := Name("early")
	defer n.Value()
	defer n.Pointer()
	defer fmt.Println("argument", n)
	defer func() { fmt.Println("closure", n) }()
	for i := range 3 {
		defer fmt.Println(i)
	}
	f := func() { fmt.Println("first f") }
	defer f()
	f = nil
	n = "late"
}

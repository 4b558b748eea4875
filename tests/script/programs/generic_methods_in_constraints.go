package main

import "fmt"

type Cat struct{ name string }
type Kitten struct{ Cat }
type Namer interface{ Name() string }

func (c Cat) Name() string     { return c.name }
func (c *Cat) Rename(s string) { c.name = s }
func names[T Namer](v T) string {
	bound, unbound := v.Name, T.Name
	return v.Name() + bound() + unbound(v)
}
func named[T any, PT interface {
	*T
	Rename(string)
}](s string) T {
	var v T
	PT(&v).Rename(s)
	return v
}
func main() {
	fmt.Println(names(Cat{"a"}), names(&Cat{"b"}), names(Kitten{Cat{"c"}}), names[Namer](&Kitten{Cat{"d"}}))
	fmt.Println(named[Cat]("e"), named[Kitten]("f"))
	try(func() { names[Namer](nil) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

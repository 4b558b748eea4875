package main

import "fmt"

type Counter struct{ n int }
type Outer struct{ *Counter }

func (c Counter) Get() int { return c.n }
func (c *Counter) Add(ns ...int) {
	for _, n := range ns {
		c.n += n
	}
}
func main() {
	c := Counter{1}
	o := Outer{&c}
	var i interface{ Get() int } = &c
	get, add, promoted, dynamic := c.Get, o.Add, o.Get, i.Get
	o.Counter, i = nil, nil
	add(2, 3)
	fmt.Println(get(), promoted(), dynamic(), c.n)
	try(func() { _ = i.Get })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

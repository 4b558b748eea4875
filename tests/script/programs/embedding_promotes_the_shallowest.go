package main

import "fmt"

type Base struct{ id int }
type Middle struct {
	Base
	name string
}
type Top struct {
	*Middle
	id string
}

func (b Base) Who() string      { return "base" }
func (b Base) Greet() string    { return "I am " + b.Who() }
func (b *Base) Renumber(id int) { b.id = id }
func (Middle) Who() string      { return "middle" }
func main() {
	t := Top{&Middle{Base{1}, "m"}, "top"}
	copied := t
	interface{ Renumber(int) }(copied).Renumber(7)
	fmt.Println(t.id, t.Middle.id, t.Who(), t.Base.Who(), t.Greet())
	_, byValue := any(*t.Middle).(interface{ Renumber(int) })
	fmt.Println(byValue)
}

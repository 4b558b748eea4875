package main

import "fmt"

type Guard struct{ name string }
type Wide struct {
	Guard
	pad [30]int
}
type Rescuer interface{ Rescue() }
type Outer struct{ Rescuer }

func (g Guard) Rescue()     { fmt.Println(g.name, recover()) }
func rescue[T Rescuer](r T) { defer r.Rescue(); panic("generic") }
func main() {
	try(func() { defer Guard{"value"}.Rescue(); panic(1) })
	try(func() { defer Rescuer(&Guard{"interface"}).Rescue(); panic(2) })
	try(func() { f := Guard{"bound"}.Rescue; defer f(); panic(3) })
	try(func() { defer Rescuer(Outer{Wide{Guard: Guard{"embedded"}}}).Rescue(); panic(4) })
	try(func() { defer (*Guard).Rescue(&Guard{"expression"}); panic(5) })
	try(func() { rescue(Guard{"parameter"}) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

package main

import "fmt"

type Shape interface{ Area() int }
type Square int
type Circle int

func (Square) Area() int { return 0 }
func (Circle) Area() int { return 0 }
func local() any         { type T int; return T(0) }
func main() {
	var none, number any = nil, 1
	var shape, noShape Shape = Square(1), nil
	type T int
	try(func() { _ = none.(int) })
	try(func() { _ = number.(string) })
	try(func() { _ = number.(Shape) })
	try(func() { _ = none.(Shape) })
	try(func() { _ = none.(any) })
	try(func() { _ = noShape.(Square) })
	try(func() { _ = shape.(Circle) })
	try(func() {
		_ = shape.(interface {
			Area() int
			Zoom()
			Draw()
		})
	})
	try(func() { _ = local().(T) })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

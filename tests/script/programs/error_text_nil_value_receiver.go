package main

import "fmt"

type Vec struct{ X int }
type Outer struct{ *Vec }
type Inline struct{ Vec }
type Box[T any] struct{ v T }
type Lengther interface{ Length() int }

func (v Vec) Length() int    { return v.X }
func (b Box[T]) Length() int { return 0 }
func call(l Lengther)        { l.Length() }

var calls = []func(Lengther){call}

func main() {
	for _, l := range []Lengther{(*Vec)(nil), Outer{}, (*Outer)(nil), (*Inline)(nil), nil} {
		try(func() { calls[0](l) })
	}

	var p *Vec
	try(func() { p.Length() })
	try(func() { _ = p.Length })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

// Package shapes has an interface that only its own types can implement.
package shapes

import "example.com/quest/log"

type Shape interface{ sides() int }

type Square struct{ side int }

func (Square) sides() int { return 4 }

func Sides[S Shape](s S) int { return s.sides() }

var _ = log.Note("shapes.var")

// Package rules holds the types that the scripts share, and that the prefabs give values to.
package rules

import (
	"pawl/input"
	"pawl/world"
)

// A Phase is where a Match stands.
type Phase int

const (
	Ready Phase = iota
	Flying
	Crashed
)

// The Match is the world's one resource.
type Match struct {
	Phase       Phase
	Score, Best int
	Speed       float64 // at which the city goes by
	Wraps       int     // how often a piece of scenery has gone round
}

// Current returns the Match.
func Current() *Match { return world.Resource[Match]() }

// A Course sets the pace, and deals out the gates.
type Course struct {
	Speed, Spacing  float64
	Lowest, Highest float64 // a gap's middle
}

// A Bird is the player.
type Bird struct {
	Gravity, Flap, Radius float64
	Wing                  world.Entity
}

// A Gate is two pylons to fly between.
type Gate struct {
	Gap, Width  float64
	Top, Bottom world.Entity
}

// Scenery drifts by at a share of the Match's speed, and comes round again.
type Scenery struct {
	Share float64 `default:"1"`
	Loop  float64
}

// A Spark flies off and fades.
type Spark struct {
	VX, VY float64
	Life   float64 `default:"0.6"`
}

// Crash is the message that ends a flight.
type Crash struct{}

// Floor is the height of the ground.
const Floor = -4.8

// Tapped reports whether the player flapped. A click, or a finger, always does.
func Tapped() bool {
	in := world.Input()
	return in.Action("flap").Pressed || in.Mouse.Pressed(input.MouseLeft)
}

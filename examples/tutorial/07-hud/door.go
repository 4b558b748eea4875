package main

import (
	"pawl/color"
	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
)

const (
	doorID     = 2
	doorHeight = 2.0
	doorSpeed  = 1.5 // metres a second
)

// The Door rises once every pickup is gathered.
type Door struct{ Lift float64 }

// IsOpen reports whether it has risen all the way.
func (d Door) IsOpen() bool { return d.Lift == doorHeight }

// Node returns the door between its posts. The Collider stays in the doorway.
func (d Door) Node() scene.Node {
	stone := color.RGB(0.35, 0.35, 0.4)
	nodes := []scene.Node{
		scene.Draw{ID: doorID, Pos: vec.V3{Y: d.Lift}, Scale: scene.Scale(1.6, doorHeight, 0.2), Tint: color.RGB(0.45, 0.12, 0.05)},
		scene.Draw{Pos: vec.V3{X: -0.95, Y: 0.1}, Scale: scene.Scale(0.3, 2.2, 0.3), Tint: stone},
		scene.Draw{Pos: vec.V3{X: 0.95, Y: 0.1}, Scale: scene.Scale(0.3, 2.2, 0.3), Tint: stone},
		scene.Collider{ID: doorID, Shape: physics.Box(1.6, doorHeight, 0.2)},
	}
	return scene.Group{Pos: vec.V3{Y: doorHeight / 2, Z: -2.9}, Children: nodes}
}

// An island to dig in and build on, seen by two cameras. Point in either half of the window.
package main

import (
	"math"

	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

// A Cell is a place in the Grid.
type Cell struct{ X, Y, Z int }

// Game is all of the state.
type Game struct {
	Land    *scene.Grid
	Brush   int     // an index of brushes
	Turn    float64 // of the cameras, in radians
	Pointer vec.V2
	Aiming  bool
	Aim     vec.V3 // the point on the land under the pointer
	Outward vec.V3 // from the face there
	Edits   int
}

const (
	landID      = 1
	brushRadius = 2.2
)

var brushes = []struct {
	Name     string
	Material int
}{{"brick", brick}, {"stone", stone}, {"sand", sand}, {"leaves", leaves}}

// Init is called once.
func Init() *Game { return &Game{Land: makeIsland(), Turn: 0.6} }

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	if in.Pressed(input.Escape) {
		scene.Quit()
	}
	if in.Pressed(input.Tab) {
		g.Brush = (g.Brush + 1) % len(brushes)
	}
	g.Turn += 1.2 * in.Dt * (in.Axis(input.A, input.D) + in.Axis(input.Left, input.Right))

	// View asks what is under the pointer, and the answer comes back here.
	g.Pointer = in.Mouse.Pos
	g.Aiming, g.Aim, g.Outward = in.Pick.Hit && in.Pick.ID == landID, in.Pick.Point, in.Pick.Normal
	if g.Aiming && in.Mouse.Pressed(input.MouseLeft) {
		g.sculpt(g.Aim.Sub(g.Outward.Scale(0.5)), air)
	}
	if g.Aiming && in.Mouse.Pressed(input.MouseRight) {
		g.sculpt(g.Aim.Add(g.Outward.Scale(0.5)), brushes[g.Brush].Material)
	}
}

func (g *Game) sculpt(at vec.V3, material int) {
	fillBall(g.Land, Cell{int(math.Floor(at.X)), int(math.Floor(at.Y)), int(math.Floor(at.Z))}, brushRadius, material)
	g.Edits++
}

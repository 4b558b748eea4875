// Chapter 3 of the tutorial: moving.
package main

import (
	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

// Game is all of the state.
type Game struct {
	Time float64
	Pip  Pip
}

// Init is called once.
func Init() *Game { return &Game{} }

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	g.Time += in.Dt
	g.Pip.Walk(vec.V3{X: in.Axis(input.A, input.D), Z: in.Axis(input.W, input.S)}, in.Dt)
}

// View is called after every step.
func (g *Game) View() scene.Scene {
	nodes := []scene.Node{
		scene.Ambient(color.RGB(0.3, 0.3, 0.3)),
		scene.DirectionalLight{Dir: vec.V3{X: -0.4, Y: -0.8, Z: -0.45}, Color: color.RGB(3, 3, 3)},
		scene.Draw{Mesh: "cube", Pos: vec.V3{Y: -0.1}, Scale: scene.Scale(6, 0.2, 6), Tint: color.RGB(0.12, 0.25, 0.1)},
		g.Pip.Node(),
	}
	return scene.Scene{
		Camera: scene.Camera{Eye: vec.V3{Y: 3.6, Z: 4.8}, Target: vec.V3{Z: 0.3}},
		Nodes:  nodes,
	}
}

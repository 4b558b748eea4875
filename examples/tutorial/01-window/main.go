// Chapter 1 of the tutorial: a window, a camera and a cube.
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
}

// Init is called once.
func Init() *Game { return &Game{} }

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	g.Time += in.Dt
}

// View is called after every step.
func (g *Game) View() scene.Scene {
	nodes := []scene.Node{
		scene.Ambient(color.RGB(0.3, 0.3, 0.3)),
		scene.DirectionalLight{Dir: vec.V3{X: -0.4, Y: -0.8, Z: -0.45}, Color: color.RGB(3, 3, 3)},
		scene.Draw{ID: 1, Mesh: "cube", Rot: vec.Yaw(g.Time), Tint: color.RGB(0.9, 0.22, 0.03)},
	}
	return scene.Scene{
		Camera: scene.Camera{Eye: vec.V3{X: 2, Y: 2, Z: 4}},
		Nodes:  nodes,
	}
}

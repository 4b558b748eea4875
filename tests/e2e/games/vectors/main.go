// A game that is only here for its tests, which are of package vec and of sticks.
package main

import (
	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

type Game struct{ Way, Own vec.V2 }

func Init() *Game { return &Game{} }

func (g *Game) Step(in input.State) {
	g.Way, g.Own = in.Stick("x", "y"), in.Gamepads[0].Stick("x", "y")
}

func (g *Game) View() scene.Scene { return scene.Scene{} }

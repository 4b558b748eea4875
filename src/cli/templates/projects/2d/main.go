// Break the bricks. Change anything here and save: the game goes on with the new code.
package main

import (
	"fmt"
	"math"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/sound"
	"pawl/ui"
	"pawl/vec"
)

const (
	columns, rows = 10, 4
	wall, ceiling = 7.5, 4.0
	batY, batHalf = -3.8, 1.0
	ballSpeed     = 7.0
)

var (
	rowColors = [rows]int{0xff5a5f, 0xffb400, 0x3ddc84, 0x38b6ff}
	blip      = sound.Synth{Wave: sound.Square, Hz: 520, Release: 0.06}
)

// Game is all of the state.
type Game struct {
	Bat            float64
	Ball, Velocity vec.V3
	Broken         [columns * rows]bool
	Score          int
}

// Init is called once.
func Init() *Game { return &Game{} }

func brickAt(i int) vec.V3 {
	return vec.V3{X: 1.5*float64(i%columns) - 6.75, Y: 3 - 0.6*float64(i/columns)}
}

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	g.Bat = min(max(g.Bat+10*in.Action("across").Value*in.Dt, batHalf-wall), wall-batHalf)
	if g.Velocity == (vec.V3{}) {
		g.Ball = vec.V3{X: g.Bat, Y: batY + 0.35}
		if in.Action("start").Pressed {
			g.Velocity = vec.V3{X: 0.4, Y: 1}.Normalize().Scale(ballSpeed)
		}
		return
	}
	g.Ball = g.Ball.Add(g.Velocity.Scale(in.Dt))
	g.bounce()
	if g.Ball.Y < -5 || g.Score == len(g.Broken) {
		*g = Game{Bat: g.Bat}
	}
}

func (g *Game) bounce() {
	if math.Abs(g.Ball.X) > wall {
		g.Velocity.X = -math.Copysign(g.Velocity.X, g.Ball.X)
	}
	if g.Ball.Y > ceiling {
		g.Velocity.Y = -math.Abs(g.Velocity.Y)
	}
	if off := g.Ball.X - g.Bat; math.Abs(g.Ball.Y-batY) < 0.3 && math.Abs(off) < batHalf+0.15 {
		g.Velocity = vec.V3{X: off, Y: 1}.Normalize().Scale(ballSpeed)
	}
	for i := range g.Broken {
		if off := g.Ball.Sub(brickAt(i)); !g.Broken[i] && math.Abs(off.X) < 0.8 && math.Abs(off.Y) < 0.4 {
			g.Broken[i] = true
			g.Velocity.Y = math.Copysign(g.Velocity.Y, off.Y)
			g.Score++
			blip.Play()
		}
	}
}

// View is called after every step. A Sprite with no Image is a plain rectangle.
func (g *Game) View() scene.Scene {
	nodes := []scene.Node{
		scene.Sprite{Size: vec.V2{X: 2*wall + 0.3, Y: 9}, Tint: color.Hex(0x1b2040), Layer: -1},
		scene.Sprite{ID: 1, Pos: vec.V3{X: g.Bat, Y: batY}, Size: vec.V2{X: 2 * batHalf, Y: 0.3}},
		scene.Sprite{ID: 2, Pos: g.Ball, Size: vec.V2{X: 0.3, Y: 0.3}},
	}
	for i, isBroken := range g.Broken {
		if !isBroken {
			nodes = append(nodes, scene.Sprite{Pos: brickAt(i), Size: vec.V2{X: 1.4, Y: 0.5}, Tint: color.Hex(rowColors[i/columns])})
		}
	}
	words := fmt.Sprintf("Score: %d", g.Score)
	if g.Velocity == (vec.V3{}) {
		words = "A and D to move, Space to start"
	}
	return scene.Scene{Camera2D: scene.Camera2D{Height: 9}, Nodes: nodes, UI: ui.Panel(ui.CenterTop, ui.Label(words))}
}

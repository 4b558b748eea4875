// Gather the coins. Change anything here and save: the game goes on with the new code.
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
	speed     = 5.0 // metres a second
	jumpSpeed = 7.0
	gravity   = 20.0
	edge      = 7.5
)

var chime = sound.Synth{Wave: sound.Triangle, Hz: 880, Release: 0.08, Then: sound.Notes{1320}}

// Game is all of the state.
type Game struct {
	Pos, Coin  vec.V3
	Rise, Time float64
	Score      int
}

// Init is called once.
func Init() *Game { return &Game{Coin: vec.V3{Y: 0.8, Z: -4}} }

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	g.Time += in.Dt
	way := vec.V3{X: in.Action("across").Value, Z: in.Action("depth").Value}
	g.Pos = g.Pos.Add(way.Scale(speed * in.Dt / max(way.Len(), 1)))
	g.Pos.X, g.Pos.Z = min(max(g.Pos.X, -edge), edge), min(max(g.Pos.Z, -edge), edge)

	if g.Pos.Y == 0 && in.Action("jump").Pressed {
		g.Rise = jumpSpeed
	}
	g.Rise -= gravity * in.Dt
	g.Pos.Y = max(g.Pos.Y+g.Rise*in.Dt, 0)

	if g.Pos.Dist(g.Coin) < 1.2 {
		g.Score++
		g.Coin = vec.Yaw(2.4 * float64(g.Score)).Rotate(vec.V3{Y: 0.8 + float64(g.Score%2), Z: -5})
		chime.Play()
	}
}

// View is called after every step.
func (g *Game) View() scene.Scene {
	ground := vec.V3{X: g.Pos.X, Z: g.Pos.Z}
	return scene.Scene{
		Camera:      scene.Camera{Eye: ground.Add(vec.V3{Y: 4.5, Z: 8}), Target: ground.Add(vec.V3{Y: 1})},
		Environment: scene.Environment{Sky: scene.Daylight()},
		Nodes: []scene.Node{
			scene.Sun(vec.V3{X: -0.6, Y: -1, Z: -0.3}, color.RGB(3, 2.8, 2.4)),
			scene.Draw{Mesh: "plane", Pos: vec.V3{Y: -0.6}, Scale: scene.Uniform(2000), Tint: color.Hex(0x2f7fc1)},
			scene.Draw{Mesh: "cube", Pos: vec.V3{Y: -0.5}, Scale: scene.Scale(16, 1, 16), Tint: color.Hex(0x5c9a52)},
			scene.Draw{ID: 1, Mesh: "cube", Pos: g.Pos.Add(vec.V3{Y: 0.5}), Tint: color.Hex(0xff5a3c)},
			scene.Draw{
				ID: 2 + g.Score, Mesh: "cylinder", Pos: g.Coin, Scale: scene.Scale(0.8, 0.12, 0.8),
				Rot: vec.Yaw(3 * g.Time).Mul(vec.Pitch(math.Pi / 2)), Tint: color.Hex(0xffc933),
			},
		},
		UI: ui.Layers(
			ui.Panel(ui.CenterTop, ui.Label(fmt.Sprintf("Coins: %d", g.Score))),
			ui.Panel(ui.CenterBottom, ui.Text{Text: "WASD to move, Space to jump", Size: 16}),
		),
	}
}

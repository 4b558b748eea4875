// Chapter 8 of the tutorial: sound.
package main

import (
	"pawl/color"
	"pawl/input"
	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
)

// Game is all of the state.
type Game struct {
	Time    float64
	Pip     Pip
	Pickups []Pickup
	Door    Door
	HasWon  bool
}

// Init is called once.
func Init() *Game { return &Game{Pickups: scatter()} }

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	g.Time += in.Dt
	if in.Pressed(input.Escape) {
		scene.Quit()
	}
	if in.UI.Clicked("again") {
		*g = *Init()
		return
	}
	if g.HasWon {
		g.Pip.Yaw += 4 * in.Dt
		return
	}
	for _, contact := range physics.Results().Contacts {
		switch {
		case contact.B != doorID:
			g.gather(contact.B)
			blip.Play()
		case g.Door.IsOpen():
			g.HasWon = true
		default:
			g.Pip.Pos = g.Pip.Pos.Sub(contact.Normal.Scale(contact.Depth))
		}
	}
	g.Pip.Walk(vec.V3{X: in.Axis(input.A, input.D), Z: in.Axis(input.W, input.S)}, in.Dt)
	if len(g.Pickups) == 0 {
		g.Door.Lift = min(g.Door.Lift+doorSpeed*in.Dt, doorHeight)
	}
}

// View is called after every step.
func (g *Game) View() scene.Scene {
	nodes := []scene.Node{
		scene.Ambient(color.RGB(0.2, 0.25, 0.35)),
		scene.Sun(vec.V3{X: -0.5, Y: -0.75, Z: -0.45}, color.RGB(4.5, 4, 3.4)),
		scene.Point(vec.V3{Y: 1.2, Z: -2}, color.RGB(4, 2, 0.6), 4),
		scene.Draw{Mesh: "cube", Pos: vec.V3{Y: -0.1}, Scale: scene.Scale(6, 0.2, 6), Tint: color.RGB(0.12, 0.25, 0.1)},
		g.Pip.Node(),
		g.Door.Node(),
		music,
	}
	for _, pickup := range g.Pickups {
		nodes = append(nodes, pickup.Node(g.Time))
	}
	return scene.Scene{
		Camera:      scene.Camera{Eye: g.Pip.Pos.Add(vec.V3{Y: 3.6, Z: 4.8}), Target: g.Pip.Pos.Add(vec.V3{Y: 0.8})},
		Nodes:       nodes,
		UI:          g.hud(),
		Queries:     []scene.Query{physics.ContactsOf(pipID)},
		Environment: scene.Environment{Background: color.Hex(0x8fc7f2), Bloom: 0.5},
	}
}

// Prints what reaches it. The left of its window is red, or green after an odd number of Spaces.
package main

import (
	"fmt"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/shape"
	"pawl/sound"
	"pawl/vec"
)

type Game struct {
	Steps, Spaces   int
	Typing, Humming bool
	Pad             bool
	Stick           vec.V2
	Picked          int
}

func Init() *Game {
	scene.Load("probe", "Spaces")
	return &Game{}
}

func (g *Game) Step(in input.State) {
	g.Steps++
	if in.Answer != input.NoAnswer {
		fmt.Println("answer", in.Answer == input.Saved, in.Answer == input.Loaded, g.Spaces)
	}
	for key := input.Key(0); key < 255; key++ {
		if in.Pressed(key) {
			fmt.Println("key", int(key), "at", g.Steps)
		}
		if in.Released(key) {
			fmt.Println("released", int(key))
		}
	}
	if text := in.Text(); text != "" {
		fmt.Println("text", text)
	}
	g.point(in)
	g.play(in.Gamepads[0])
	switch {
	case in.Pressed(input.Space):
		g.Spaces++
	case in.Pressed(input.F2):
		g.Typing = !g.Typing
	case g.Typing:
	case in.Pressed(input.S):
		scene.Save("probe")
	case in.Pressed(input.H):
		g.Humming = !g.Humming
	case in.Pressed(input.X):
		panic("as asked")
	case in.Pressed(input.Q):
		scene.Quit()
	}
}

func (g *Game) point(in input.State) {
	for slot, touch := range in.Touches {
		if touch.Pressed || touch.Released {
			fmt.Printf("touch %d %v %.0f %.0f\n", slot, touch.Held, touch.Pos.X, touch.Pos.Y)
		}
	}
	if in.Mouse.Pressed(input.MouseRight) {
		fmt.Printf("right click %.0f %.0f\n", in.Mouse.Pos.X, in.Mouse.Pos.Y)
	}
	if in.Mouse.Wheel.Y != 0 {
		fmt.Println("wheel", in.Mouse.Wheel.Y)
	}
	if in.Pick.ID != g.Picked {
		g.Picked = in.Pick.ID
		fmt.Println("picked", g.Picked)
	}
}

func (g *Game) play(pad input.Gamepad) {
	if pad.Connected != g.Pad || pad.LeftStick != g.Stick {
		g.Pad, g.Stick = pad.Connected, pad.LeftStick
		fmt.Printf("pad %v %.1f\n", g.Pad, g.Stick.Y)
	}
	if pad.Pressed(input.Start) {
		fmt.Println("start")
		input.Rumble(0, 1, 0.5, 0.25)
	}
}

func (g *Game) View() scene.Scene {
	ink := color.Hex([]int{0xff0000, 0x00ff00}[g.Spaces%2])
	nodes := []scene.Node{
		scene.Ambient(color.RGB(1, 1, 1)),
		scene.Draw{ID: 7, Mesh: "cube", Tint: color.RGB(0, 0, 1)},
	}
	if g.Humming {
		nodes = append(nodes, scene.Speaker{Synth: sound.Synth{Hz: 440, Hold: 30}})
	}
	return scene.Scene{
		Camera: scene.Camera{Eye: vec.V3{Z: 4}},
		Nodes:  nodes,
		Shapes: []shape.Shape{shape.Rect{W: 40, H: 200, Brush: shape.Flat(ink)}},
		Pick:   scene.PickAt(vec.V2{X: 160, Y: 100}),
		Typing: g.Typing,
	}
}

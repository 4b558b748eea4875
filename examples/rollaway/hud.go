package main

// What is shown over the game while it is played.

import (
	"fmt"

	"pawl/color"
	"pawl/scene"
	"pawl/ui"
	"pawl/vec"
)

const iconSide = 64 // pixels, in a sheet of the key and then the fruit

var (
	cream = color.Hex(0xfff6e0)
	style = ui.Style{Accent: color.Hex(0xffb52e), Background: color.Hex(0x2b3252), Color: cream, Radius: 12}

	verdicts = [...]string{Escaped: "Well done!", Fell: "You fell off", Burst: "Pop!", TimedOut: "Out of time"}
)

// icon is faint until the player has it.
func icon(index int, isHeld bool) ui.Element {
	image := ui.Image{Image: "textures/icons.png", Frame: scene.Cell(index, fruitKinds+1, iconSide, iconSide), Width: 36}
	if !isHeld {
		image.Tint = color.RGBA(0.5, 0.5, 0.6, 0.3)
	}
	return image
}

func tray(anchor ui.Anchor, children ...ui.Element) ui.Box {
	box := ui.Panel(anchor, children...)
	box.Direction, box.AlignY, box.Gap, box.Radius = ui.Row, ui.Center, 6, 14
	box.Background = color.RGBA(0.03, 0.04, 0.1, 0.45)
	return box
}

func (g *Game) hud() ui.Element {
	if g.Phase == Title || g.Phase == Won {
		return nil
	}
	r := &g.Round
	var keys, fruit []ui.Element
	for i := range r.Keys {
		keys = append(keys, icon(0, i < r.Keys-r.KeysLeft))
	}
	for i := range fruitKinds {
		fruit = append(fruit, icon(1+i, i < r.Fruit))
	}
	score := ui.Box{Direction: ui.Column, Padding: ui.Pad(12, 0), Children: []ui.Element{
		ui.Text{Text: fmt.Sprint(r.Score), Size: 22, Color: cream},
		ui.Text{Text: fmt.Sprint("Total ", g.Total), Size: 13, Color: cream.Alpha(0.8)},
	}}
	return ui.Layers(tray(ui.LeftBottom, append(keys, score)...), tray(ui.RightBottom, fruit...), r.clock(), g.touchControls())
}

// The clock shows from 50 down, and fades in from black.
func (r *Round) clock() ui.Element {
	n := r.Shown()
	if n > 50 {
		return nil
	}
	ink := cream.Scale(min(float64(51-n)/6, 1))
	if n <= 10 {
		ink = color.Hex(0xff6b5e)
	}
	return tray(ui.CenterTop, ui.Text{Text: fmt.Sprint(n), Size: 34, Color: ink})
}

func (g *Game) touchControls() ui.Element {
	if !g.Settings.Touch {
		return nil
	}
	pad := func(tag, label string) ui.Element {
		return ui.Box{
			Tag: tag, Width: ui.Fixed(84), Height: ui.Fixed(84), Radius: 42, AlignX: ui.Center, AlignY: ui.Center,
			Background: color.RGBA(0, 0, 0, 0.35), Children: []ui.Element{ui.Label(label)},
		}
	}
	return ui.Layers(
		ui.Box{Anchor: ui.LeftBottom, Offset: vec.V2{X: 16, Y: -96}, Gap: 12, Children: []ui.Element{pad("left", "←"), pad("right", "→")}},
		ui.Box{Anchor: ui.RightBottom, Offset: vec.V2{X: -16, Y: -96}, Gap: 12, Children: []ui.Element{pad("jump", "Jump"), pad("roll", "↑")}},
		tray(ui.RightTop, ui.Button{Tag: "pause", Text: "II"}),
	)
}

func (g *Game) banner() ui.Element {
	r := &g.Round
	var lines []ui.Element
	switch {
	case g.Phase == Cleared || g.Phase == Lost:
		lines = []ui.Element{ui.Text{Text: verdicts[r.Ending], Size: 40, Color: cream}}
	case g.Phase == Starting || g.Phase == Playing && g.InPhase < 3:
		lines = []ui.Element{
			ui.Text{Text: fmt.Sprintf("%d  %s", g.Number, r.Level.Name), Size: 30, Color: cream},
			ui.Text{Text: r.Level.Hint, Size: 17, Color: cream.Alpha(0.85), Align: ui.Center},
		}
	default:
		return nil
	}
	box := tray(ui.CenterTop, lines...)
	box.Direction, box.Gap, box.Padding = ui.Column, 2, ui.Pad(28, 10)
	if r.Shown() <= 50 {
		box.Offset.Y += 70
	}
	return box
}

// Shows and prints the input that it is given. Escape quits, and X panics.
package main

import (
	"fmt"

	"pawl/input"
	"pawl/scene"
	"pawl/ui"
)

type Game struct{ Steps []string }

func Init() *Game { return &Game{} }

func edges(name string, held, pressed, released bool) (text string) {
	for i, happened := range []bool{pressed, held, released} {
		if happened {
			text += " " + "+=-"[i:i+1] + name
		}
	}
	return text
}

func (g *Game) Step(in input.State) {
	text := edges("W", in.Held(input.W), in.Pressed(input.W), in.Released(input.W)) +
		edges("Space", in.Held(input.Space), in.Pressed(input.Space), in.Released(input.Space))
	if delta := in.Mouse.Delta; delta.Len() > 0 {
		text += fmt.Sprintf(" mouse%v", delta)
	}
	for slot, pad := range in.Gamepads {
		if pad.Connected {
			text += fmt.Sprintf(" pad%d%v%v", slot, pad.LeftStick, pad.RightTrigger)
		}
		text += edges("South", pad.Held(input.South), pad.Pressed(input.South), pad.Released(input.South))
	}
	if text != "" {
		text = text[1:]
	}
	if len(g.Steps) == 0 || text != g.Steps[len(g.Steps)-1] {
		fmt.Printf("[%s]\n", text)
	}
	g.Steps = append(g.Steps, text)
	if in.Pressed(input.Escape) {
		scene.Quit()
	}
	if in.Pressed(input.X) {
		panic("asked to")
	}
}

func (g *Game) View() scene.Scene {
	var lines []ui.Element
	for _, text := range g.Steps {
		lines = append(lines, ui.Label(text))
	}
	return scene.Scene{UI: ui.Panel(ui.LeftTop, lines...)}
}

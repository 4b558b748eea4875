// One of each control, and a record of what reached the game.
package main

import (
	"fmt"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/ui"
)

type Game struct {
	InMenu, Asking, Music, Typing bool
	Volume                        float64
	Name, Typed                   string
	Level, Jumps                  int
	Jump, Move, SecondMove        input.Action
	Mouse                         input.Mouse
	Clicks, Held, Seen            []string
}

var tags = []string{"play", "music", "name", "level", "locked", "ask", "yes", "tile", "row 19", "west", "east"}

func Init() *Game {
	scene.Load("settings", "Volume", "input.Rebound")
	return &Game{InMenu: true, Volume: 0.5, Clicks: []string{}, Seen: []string{}}
}

func (g *Game) Step(in input.State) {
	g.Held = []string{}
	for _, tag := range tags {
		if in.UI.Clicked(tag) {
			g.Clicks = append(g.Clicks, tag)
		}
		if in.UI.Held(tag) {
			g.Held = append(g.Held, tag)
		}
	}
	in.UI.Toggled("music", &g.Music)
	in.UI.Slid("volume", &g.Volume)
	in.UI.Edited("name", &g.Name)
	in.UI.Chose("level", &g.Level)
	g.Asking = in.UI.Clicked("ask") || g.Asking && !in.UI.Clicked("yes")
	g.InMenu = g.InMenu && !in.UI.Clicked("play")

	if control := in.AnyPressed(); control != nil {
		g.Seen = append(g.Seen, control.String())
	}
	g.Jump, g.Move, g.SecondMove = in.Action("jump"), in.Action("move"), in.Gamepads[1].Action("move")
	if g.Jump.Pressed {
		g.Jumps++
		input.Rumble(0, 0.5, 2, 0.25)
	}
	if in.Pressed(input.F2) {
		input.Rebind("jump", input.J)
		scene.Save("settings")
	}
	g.Typed += in.Text()
	g.Mouse = in.Mouse
}

func (g *Game) View() scene.Scene {
	if !g.InMenu {
		pads := ui.Panel(ui.LeftBottom, ui.Button{Tag: "west", Text: "<"}, ui.Button{Tag: "east", Text: ">"})
		return scene.Scene{UI: pads, Typing: g.Typing}
	}
	var levels []string
	var rows []ui.Element
	for i := range 20 {
		levels = append(levels, fmt.Sprint("Level ", i))
		rows = append(rows, ui.Button{Tag: fmt.Sprint("row ", i), Text: fmt.Sprint("Row ", i), Width: ui.Grow()})
	}
	tile := ui.Box{Tag: "tile", Padding: ui.Pad(10, 10), Radius: 8, Background: color.Hex(0x2f6b4f),
		Children: []ui.Element{ui.Text{Text: "A tile", Size: 20}}}
	left := ui.Box{Direction: ui.Column, Gap: 8, Width: ui.Fixed(300), Children: []ui.Element{
		ui.Button{Tag: "play", Text: "Play", Width: ui.Grow()},
		ui.Toggle{Tag: "music", Text: "Music", On: g.Music, Width: ui.Grow()},
		ui.Slider{Tag: "volume", Value: g.Volume, Width: ui.Grow()},
		ui.Field{Tag: "name", Text: g.Name, Hint: "Your name", Limit: 50, Width: ui.Grow()},
		ui.List{Tag: "level", Items: levels, Selected: g.Level, Width: ui.Grow(), Height: ui.Fixed(120)},
		ui.Button{Tag: "locked", Text: "Locked", Disabled: true, Width: ui.Grow()},
		ui.Box{Gap: 8, Children: []ui.Element{ui.Button{Tag: "ask", Text: "Ask"}, tile}},
	}}
	right := ui.Box{Tag: "rows", Direction: ui.Column, Gap: 4, Width: ui.Fixed(160), Height: ui.Fixed(300),
		Overflow: ui.Scroll, Children: rows}
	var question ui.Element
	if g.Asking {
		question = ui.Menu(ui.Label("Sure?"), ui.Button{Tag: "yes", Text: "Yes"})
	}
	return scene.Scene{UI: ui.Layers(ui.Menu(ui.Box{Gap: 16, Children: []ui.Element{left, right}}), question)}
}

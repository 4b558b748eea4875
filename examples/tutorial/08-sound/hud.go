package main

import (
	"fmt"

	"pawl/ui"
)

func (g *Game) status() string {
	switch {
	case g.HasWon:
		return "You win!"
	case g.Door.IsOpen():
		return "The door is open."
	case len(g.Pickups) == 0:
		return "The door is opening…"
	}
	return "Gather every pickup."
}

func (g *Game) hud() ui.Element {
	count := fmt.Sprintf("Pickups: %d / %d", len(places)-len(g.Pickups), len(places))
	status := ui.Panel(ui.CenterBottom, ui.Label(g.status()))
	if g.HasWon {
		status.Children = append(status.Children, ui.Button{Tag: "again", Text: "Play again", Autofocus: true})
	}
	return ui.Layers(ui.Panel(ui.LeftTop, ui.Label(count)), status)
}

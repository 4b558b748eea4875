package main

// The scoreboard and the messages.

import (
	"fmt"

	"pawl/color"
	"pawl/input"
	"pawl/ui"
	"pawl/vec"
)

var (
	sideNames = [2]string{"YOU", "COMPUTER"}
	verdicts  = [2]string{"You win!", "The computer wins"}

	ink    = color.Hex(0xf2f4ff)
	muted  = color.Hex(0xa3abd4)
	glass  = color.Hex(0x0d1026).Alpha(0.85)
	border = ui.Border{Width: 1, Color: color.Hex(0x3d4577)}
)

func (g *Game) hud() ui.Element {
	keys := input.Controls("up")[0].String() + " / " + input.Controls("down")[0].String() + "  move      Esc  menu"
	hint := ui.Box{
		Anchor:   ui.CenterBottom,
		Offset:   vec.V2{Y: -14},
		Children: []ui.Element{ui.Text{Text: keys, Size: 15, Color: muted}},
	}
	return ui.Layers(g.scoreboard(), g.verdict(), hint, g.Menu.View())
}

func (g *Game) scoreboard() ui.Element {
	divider := ui.Box{Width: ui.Fixed(1), Height: ui.Fixed(44), Background: border.Color}
	return ui.Box{
		Anchor:     ui.CenterTop,
		Offset:     vec.V2{Y: 16},
		Padding:    ui.Pad(4, 8),
		AlignY:     ui.Center,
		Background: glass,
		Border:     border,
		Radius:     16,
		Children:   []ui.Element{g.tally(player), divider, g.tally(computer)},
	}
}

func (g *Game) tally(side int) ui.Element {
	return ui.Box{
		Width:     ui.Fixed(120),
		Direction: ui.Column,
		AlignX:    ui.Center,
		Children: []ui.Element{
			ui.Text{Text: sideNames[side], Size: 12, Color: muted},
			ui.Text{Text: fmt.Sprint(g.Scores[side]), Size: 42, Color: sideColors[side]},
		},
	}
}

// verdict is nil during play, and a nil element is skipped.
func (g *Game) verdict() ui.Element {
	side, over := g.winner()
	if !over {
		return nil
	}
	box := ui.Panel(ui.CenterCenter,
		ui.Text{Text: verdicts[side], Size: 52, Color: sideColors[side]},
		ui.Button{Tag: "again", Text: "Play again", Autofocus: true},
	)
	box.Padding = ui.Pad(52, 28)
	box.Gap = 12
	box.Background = glass
	box.Border = ui.Border{Width: 2, Color: sideColors[side]}
	box.Radius = 20
	box.Style = &menuStyle
	return box
}

// A UI of 1,024 elements, rebuilt in every step: a root, and 31 rows of 16 labelled cells.
package main

import (
	"fmt"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/ui"
)

const rows, columns = 31, 16

type Game struct {
	Labels []string
	Steps  int
}

func Init() *Game {
	g := &Game{}
	for i := 0; i < rows*columns; i++ {
		g.Labels = append(g.Labels, fmt.Sprintf("Item %d", i))
	}
	return g
}

func (g *Game) Step(input.State) { g.Steps++ }

func (g *Game) row(first int) ui.Element {
	cells := make([]ui.Element, columns)
	for i := range cells {
		label := g.Labels[(first+i+g.Steps)%len(g.Labels)]
		cells[i] = ui.Box{
			Width:      ui.Grow(),
			Padding:    ui.Pad(4, 1),
			Background: color.RGB(0.05, 0.06, 0.1),
			Children:   []ui.Element{ui.Text{Text: label, Size: 11}},
		}
	}
	return ui.Box{Width: ui.Grow(), Gap: 2, Children: cells}
}

func (g *Game) View() scene.Scene {
	lines := make([]ui.Element, rows)
	for i := range lines {
		lines[i] = g.row(i * columns)
	}
	return scene.Scene{UI: ui.Box{Width: ui.Grow(), Direction: ui.Column, Gap: 2, Children: lines}}
}

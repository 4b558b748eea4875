package main

// The title, the choice of level, the pause menu and the settings.

import (
	"fmt"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/ui"
	"pawl/vec"
)

// Settings are saved with the Progress.
type Settings struct {
	Effects, Music float64
	Touch          bool // shows buttons on the screen
}

// A Page is a menu that lies over the game or the title.
type Page int

// The pages.
const (
	NoPage Page = iota
	PausePage
	LevelsPage
	SettingsPage
)

// Menu is the state of the menus.
type Menu struct {
	Page    Page
	Unsaved bool
}

func levelTag(number int) string { return fmt.Sprint("level ", number) }

// workMenu reports whether a menu is holding the game still.
func (g *Game) workMenu(in input.State) bool {
	m, s := &g.Menu, &g.Settings
	isBack := in.Action("pause").Pressed || in.UI.Clicked("pause") || in.UI.Clicked("back") ||
		m.Page != NoPage && in.Gamepads[0].Pressed(input.East)
	switch {
	case isBack && (m.Page == PausePage || g.Phase == Title || g.Phase == Won):
		m.Page = NoPage
	case isBack:
		m.Page = PausePage
	case in.UI.Clicked("play"):
		g.begin(g.Progress.Cleared%levelCount + 1)
	case in.UI.Clicked("levels"):
		m.Page = LevelsPage
	case in.UI.Clicked("settings"):
		m.Page = SettingsPage
	case in.UI.Clicked("restart"):
		m.Page = NoPage
		g.play(g.Number)
	case in.UI.Clicked("title"):
		g.showTitle()
	case in.UI.Clicked("quit"):
		scene.Quit()
	case in.UI.Slid("effects", &s.Effects), in.UI.Slid("music", &s.Music), in.UI.Toggled("touch", &s.Touch):
		m.Unsaved = true
	}
	for number := 1; m.Page == LevelsPage && number <= levelCount; number++ {
		if in.UI.Clicked(levelTag(number)) {
			g.begin(number)
		}
	}
	s.Touch = s.Touch || in.Touches[0].Pressed
	if m.Unsaved && !in.UI.Held("effects") && !in.UI.Held("music") {
		m.Unsaved = false
		coinSound.Play()
		scene.Save("progress")
	}
	return m.Page != NoPage && g.Phase != Title
}

func button(tag, text string) ui.Element { return ui.Button{Tag: tag, Text: text, Width: ui.Grow()} }

func heading(text string) ui.Element { return ui.Text{Text: text, Size: 34, Color: cream} }

func slider(tag, text string, value float64) ui.Element {
	label := ui.Box{Width: ui.Fixed(90), Children: []ui.Element{ui.Text{Text: text, Size: 20, Color: cream}}}
	return ui.Box{Width: ui.Grow(), AlignY: ui.Center, Children: []ui.Element{
		label, ui.Slider{Tag: tag, Value: value, Step: 0.05, Width: ui.Grow()},
	}}
}

func (g *Game) menu() ui.Element {
	switch s := g.Settings; {
	case g.Menu.Page == PausePage:
		return ui.Menu(heading("Paused"), button("back", "Resume"), button("restart", "Start the level again"),
			button("settings", "Settings"), button("title", "Leave for the title"))
	case g.Menu.Page == SettingsPage:
		return ui.Menu(heading("Settings"), slider("effects", "Effects", s.Effects), slider("music", "Music", s.Music),
			ui.Toggle{Tag: "touch", Text: "Buttons on the screen", On: s.Touch, Width: ui.Grow()}, button("back", "Back"))
	case g.Menu.Page == LevelsPage:
		return ui.Menu(heading("Levels"), g.levelRow(1), g.levelRow(6), button("back", "Back"))
	case g.Phase == Won:
		return ui.Menu(heading("You rolled away!"), ui.Label(fmt.Sprintf("Score %d    Best %d", g.Total, g.Progress.Best)), button("title", "Title"))
	case g.Phase == Title:
		return g.title()
	}
	return nil
}

func (g *Game) levelRow(first int) ui.Element {
	row := ui.Box{Gap: 8}
	for number := first; number < first+5; number++ {
		row.Children = append(row.Children, ui.Button{
			Tag: levelTag(number), Text: fmt.Sprint(number), Width: ui.Fixed(60), Disabled: number > g.Progress.Cleared+1,
		})
	}
	return row
}

func (g *Game) title() ui.Element {
	play, record := "Play", "Find the keys, and then the exit."
	if next := g.Progress.Cleared%levelCount + 1; next > 1 {
		play = fmt.Sprint("Go on from level ", next)
	}
	if g.Progress.Best > 0 {
		record = fmt.Sprint("Best score ", g.Progress.Best)
	}
	return ui.Box{
		Anchor: ui.LeftCenter, Offset: vec.V2{X: 48}, Direction: ui.Column, Gap: 8, Padding: ui.Pad(28, 24), Radius: 20,
		Background: color.RGBA(0.01, 0.012, 0.04, 0.72), Autofocus: true,
		Children: []ui.Element{
			ui.Text{Text: "Rollaway", Size: 64, Color: style.Accent},
			ui.Box{Padding: ui.Edges{Bottom: 12}, Children: []ui.Element{ui.Text{Text: record, Size: 17, Color: cream}}},
			button("play", play), button("levels", "Levels"), button("settings", "Settings"), button("quit", "Quit"),
		},
	}
}

package main

// The pause menu, and the settings that it keeps from one run to the next.

import (
	"strings"

	"pawl/input"
	"pawl/scene"
	"pawl/ui"
)

var (
	rebindable = []string{"up", "down"}
	menuStyle  = ui.Style{Accent: sideColors[player].Scale(0.7)}
)

// It is saved, with input.Rebound, whenever either changes.
var volume = 0.8

// Menu is open while the match is paused.
type Menu struct {
	Open      bool
	Rebinding string // the action that the next key or button is for
	Unsaved   bool
}

func loadSettings() { scene.Load("settings", "volume", "input.Rebound") }

// Step opens, works and closes the menu.
func (m *Menu) Step(in input.State) {
	switch {
	case m.Rebinding != "":
		m.rebind(in.AnyPressed())
	case in.Action("pause").Pressed || in.UI.Clicked("resume"):
		m.Open = !m.Open
	case in.UI.Slid("volume", &volume):
		m.Unsaved = true
	case in.UI.Clicked("defaults"):
		input.Rebound, m.Unsaved = nil, true
	case in.UI.Clicked("quit"):
		scene.Quit()
	}
	for _, action := range rebindable {
		if in.UI.Clicked(action) {
			m.Rebinding = action
		}
	}
	// A drag of the slider is saved once, when it ends.
	if m.Unsaved && !in.UI.Held("volume") {
		m.Unsaved = false
		railSound.Play()
		scene.Save("settings")
	}
}

func (m *Menu) rebind(control input.Control) {
	if control == nil {
		return
	}
	if control != input.Escape && control != input.Start {
		input.Rebind(m.Rebinding, control)
		m.Unsaved = true
	}
	m.Rebinding = ""
}

// View is nil while the menu is closed.
func (m *Menu) View() ui.Element {
	if !m.Open {
		return nil
	}
	wide := ui.Grow()
	rows := []ui.Element{
		ui.Text{Text: "Paused", Size: 36, Color: ink},
		ui.Button{Tag: "resume", Text: "Resume", Width: wide},
		setting("Volume", ui.Slider{Tag: "volume", Value: volume, Step: 0.05, Width: wide}),
	}
	for _, action := range rebindable {
		rows = append(rows, setting("Move "+action, ui.Button{Tag: action, Text: controlsOf(action), Width: wide}))
	}
	rows = append(rows,
		ui.Button{Tag: "defaults", Text: "Default controls", Width: wide},
		ui.Button{Tag: "quit", Text: "Quit", Width: wide},
	)
	layers := ui.Layers(ui.Menu(rows...))
	if m.Rebinding != "" {
		layers.Children = append(layers.Children, ui.Menu(
			ui.Label("Press a key or button to move "+m.Rebinding),
			ui.Text{Text: "Escape or Start cancels", Size: 16, Color: muted},
		))
	}
	layers.Style = &menuStyle
	return layers
}

func setting(name string, control ui.Element) ui.Element {
	label := ui.Box{Width: ui.Fixed(120), Children: []ui.Element{ui.Text{Text: name, Size: 20, Color: muted}}}
	return ui.Box{Width: ui.Grow(), AlignY: ui.Center, Children: []ui.Element{label, control}}
}

func controlsOf(action string) string {
	var names []string
	for _, control := range input.Controls(action) {
		names = append(names, control.String())
	}
	return strings.Join(names, ", ")
}

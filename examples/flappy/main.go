// Neon Flap. The game itself is the entities of assets/scenes/main.scene.ron and their scripts. This
// file adds the pause menu, and what is kept from one run to the next.
package main

import (
	"strings"

	"flappy/rules"
	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/sound"
	"pawl/ui"
	"pawl/world"
)

var style = ui.Style{Accent: color.Hex(0xff2e97), Background: color.Hex(0x2a1b55)}

// Settings are saved whenever they change.
type Settings struct {
	Volume float64
	Music  bool
}

// Game is all that is not an entity.
type Game struct {
	Settings           Settings
	Rebinding, Unsaved bool
}

// Init is called once.
func Init() *Game {
	scene.Load("settings", "Settings", "input.Rebound")
	return &Game{Settings: Settings{Volume: 0.8, Music: true}}
}

// Step works the menu. The entities' scripts run after it.
func (g *Game) Step(in input.State) {
	switch control := in.AnyPressed(); {
	case g.Rebinding && control != nil:
		if !in.Action("pause").Pressed {
			input.Rebind("flap", control)
		}
		g.Rebinding, g.Unsaved = false, true
	case in.Action("pause").Pressed || in.UI.Clicked("pause") || in.UI.Clicked("resume"):
		world.Paused = !world.Paused
	case in.UI.Slid("volume", &g.Settings.Volume), in.UI.Toggled("music", &g.Settings.Music):
		g.Unsaved = true
	case in.UI.Clicked("flap"):
		g.Rebinding = true
	case in.UI.Clicked("defaults"):
		input.Rebound, g.Unsaved = nil, true
	case in.UI.Clicked("quit"):
		scene.Quit()
	}
	// A drag of the slider is saved once, when it ends.
	if g.Unsaved && !in.UI.Held("volume") {
		g.Unsaved = false
		rules.ScoreSound.Play()
		scene.Save("settings")
	}
}

// View adds the music and the menu to what the entities show.
func (g *Game) View() scene.Scene {
	s := scene.Scene{Mix: sound.Mix{Gain: sound.Gain(g.Settings.Volume)}}
	if g.Settings.Music {
		s.Nodes = []scene.Node{rules.Bass, rules.Arpeggio}
	}
	layers := ui.Layers(ui.Panel(ui.RightTop, ui.Button{Tag: "pause", Text: "II"}))
	if world.Paused {
		layers = ui.Layers(g.menu())
	}
	if g.Rebinding {
		layers.Children = append(layers.Children, ui.Menu(ui.Label("Press a key or button to flap with")))
	}
	layers.Style = &style
	s.UI = layers
	return s
}

func (g *Game) menu() ui.Element {
	var names []string
	for _, control := range input.Controls("flap") {
		names = append(names, control.String())
	}
	wide := ui.Grow()
	return ui.Menu(
		ui.Text{Text: "Paused", Size: 36},
		ui.Button{Tag: "resume", Text: "Resume", Width: wide},
		ui.Box{Width: wide, Gap: 12, AlignY: ui.Center, Children: []ui.Element{
			ui.Text{Text: "Volume", Size: 20},
			ui.Slider{Tag: "volume", Value: g.Settings.Volume, Step: 0.05, Width: wide},
		}},
		ui.Toggle{Tag: "music", Text: "Music", On: g.Settings.Music, Width: wide},
		ui.Button{Tag: "flap", Text: "Flap: " + strings.Join(names, ", "), Width: wide},
		ui.Button{Tag: "defaults", Text: "Default controls", Width: wide},
		ui.Button{Tag: "quit", Text: "Quit", Width: wide},
	)
}

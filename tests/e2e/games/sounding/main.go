// A game that the tests of sound play: each key makes one kind of sound.
package main

import (
	"pawl/input"
	"pawl/scene"
	"pawl/sound"
	"pawl/vec"
)

var chime = sound.Synth{Hz: 440, Hold: 0.25, Then: sound.Notes{660}}

type Game struct {
	Music  string
	Volume float64
	Hums   bool
	Length float64
}

func Init() *Game { return &Game{Volume: 1} }

func (g *Game) Step(in input.State) {
	switch {
	case in.Pressed(input.C):
		chime.Play()
	case in.Pressed(input.F):
		sound.PlayAt("tone.wav", vec.V3{X: 5}, 10)
		g.Length = sound.Duration("tone.wav")
	case in.Pressed(input.H):
		g.Hums = !g.Hums
	case in.Pressed(input.M):
		g.Music = "tone.wav"
	}
}

func (g *Game) View() scene.Scene {
	s := scene.Scene{
		Camera: scene.Camera{Target: vec.V3{Z: -1}},
		Mix:    sound.Mix{Buses: []sound.Bus{{Name: "music", Gain: sound.Gain(g.Volume)}}},
	}
	if g.Music != "" {
		s.Nodes = append(s.Nodes, scene.Speaker{ID: 1, Sound: g.Music, Bus: "music"})
	}
	if g.Hums {
		hum := scene.Speaker{ID: 2, Synth: sound.Synth{Hz: 200, Hold: 1}, Range: 10}
		s.Nodes = append(s.Nodes, scene.Group{Pos: vec.V3{X: -5}, Children: []scene.Node{hum}})
	}
	return s
}

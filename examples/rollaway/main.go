// Rollaway: roll a beach ball over blocks in the sky, where down is whichever block it is on. Find
// the keys, and then the exit.
//
// This file holds the three calls that the engine makes, and the way from one level to the next.
package main

import (
	"pawl/input"
	"pawl/scene"
	"pawl/sound"
	"pawl/ui"
)

const holdTime = 1.0 // seconds between one phase and the next

// A Phase is where the game stands.
type Phase int

// The phases.
const (
	Title Phase = iota
	Starting
	Playing
	Cleared
	Lost
	Won
)

// Progress is saved whenever a level is cleared.
type Progress struct {
	Cleared int // levels
	Best    int // total score
}

// Game is all of the state.
type Game struct {
	Phase    Phase
	InPhase  float64 // seconds
	Number   int     // of the level, from 1
	Total    int     // score, without the Round's
	Fruit    int     // kept from earlier levels
	Round    Round
	Progress Progress
	Settings Settings
	Menu     Menu
}

// Init is called once.
func Init() *Game {
	scene.Load("progress", "Progress", "Settings")
	g := &Game{Settings: Settings{Effects: 0.8, Music: 0.6}}
	g.showTitle()
	return g
}

func (g *Game) enter(phase Phase) { g.Phase, g.InPhase = phase, 0 }

func (g *Game) showTitle() {
	g.begin(9)
	g.enter(Title)
}

// begin starts a new game at a level.
func (g *Game) begin(number int) {
	g.Total, g.Fruit, g.Menu = 0, 0, Menu{}
	g.play(number)
}

func (g *Game) play(number int) {
	g.Number, g.Round = number, newRound(loadLevel(number), g.Fruit)
	g.enter(Starting)
}

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	if g.workMenu(in) {
		return
	}
	g.InPhase += in.Dt
	g.Round.Time += in.Dt
	isOver := g.InPhase >= holdTime
	switch {
	case g.Phase == Playing:
		g.Round.Step(readControls(in), in.Dt)
		g.settle()
	case g.Phase == Starting && isOver:
		g.enter(Playing)
	case g.Phase == Lost && isOver:
		g.play(g.Number)
	case g.Phase == Cleared && isOver && g.Number < levelCount:
		g.play(g.Number + 1)
	case g.Phase == Cleared && isOver:
		g.enter(Won)
	}
}

func readControls(in input.State) Controls {
	c := Controls{
		Roll: in.Action("roll").Held || in.Action("roll").Pressed || in.UI.Held("roll"),
		Jump: in.Action("jump").Pressed || in.UI.Clicked("jump"),
	}
	if in.Action("left").Pressed || in.UI.Clicked("left") {
		c.Turn--
	}
	if in.Action("right").Pressed || in.UI.Clicked("right") {
		c.Turn++
	}
	return c
}

// settle scores a Round that has just ended.
func (g *Game) settle() {
	r := &g.Round
	if r.Ending == Unfinished {
		return
	}
	endingSounds[r.Ending].Play()
	if r.Ending != Escaped {
		g.Total = max(g.Total-r.Score-min(50*g.Number, 5000), 0)
		input.Rumble(0, 1, 0.5, 0.3)
		g.enter(Lost)
		return
	}
	g.Total, g.Fruit = g.Total+r.Score, r.Fruit
	g.Progress = Progress{max(g.Progress.Cleared, g.Number), max(g.Progress.Best, g.Total)}
	scene.Save("progress")
	g.enter(Cleared)
}

// View is called after every step.
func (g *Game) View() scene.Scene {
	s := g.scenery()
	s.Nodes = append(s.Nodes, scene.Speaker{Sound: "music.ogg", Bus: "music"})
	s.Mix.Buses = []sound.Bus{{Gain: sound.Gain(g.Settings.Effects)}, {Name: "music", Gain: sound.Gain(g.Settings.Music)}}
	layers := ui.Layers(g.hud(), g.banner(), g.menu())
	layers.Style = &style
	s.UI = layers
	return s
}

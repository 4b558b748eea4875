// Package gametest plays a game from a test, with no window.
package gametest

import (
	"pawl/input"
	"pawl/scene"
	"pawl/sound"
)

// Game is what Init returns.
type Game interface {
	// Step advances the state.
	Step(in input.State)
	// View describes it.
	View() scene.Scene
}

// Player steps a game as the engine does. Nothing is written to disk: every save is answered with
// input.Saved, and every load with input.SaveMissing.
type Player struct {
	// Input is what the next step will see. Set its pointers and sticks directly.
	Input input.State
	// Scene is what View last returned.
	Scene scene.Scene
	// Sounds has every Effect played so far, in order, with its Gain and Pitch filled in.
	Sounds []sound.Effect
	// Steps counts the steps taken.
	Steps int
	// HasQuit says that the game called scene.Quit, after which it takes no more steps.
	HasQuit bool

	game Game
	held []input.Control
}

func setKey(in *input.State, key input.Key, down bool)
func setMouseButton(in *input.State, button input.MouseButton, down bool)
func setButton(in *input.State, button input.Button, down bool)

// These are the world's part in each call, if the game has one.
func afterInit()
func beforeStep(in *input.State)
func afterStep()
func afterView(s *scene.Scene)

// finishStep readies the input for the next step, and reports whether the game quit.
func finishStep(in *input.State) bool

// Play starts playing a game, as in gametest.Play(Init()).
func Play(game Game) *Player {
	p := &Player{game: game}
	afterInit()
	p.view()
	return p
}

func (p *Player) view() {
	p.Scene = p.game.View()
	afterView(&p.Scene)
	p.listen()
	p.HasQuit = finishStep(&p.Input)
}

func (p *Player) step() {
	if !p.HasQuit {
		in := p.Input
		beforeStep(&in)
		p.game.Step(p.Input)
		afterStep()
		p.Steps++
		p.view()
	}
}

// A Button is the first gamepad's.
func (p *Player) set(control input.Control, down bool) {
	switch c := control.(type) {
	case input.Key:
		setKey(&p.Input, c, down)
	case input.MouseButton:
		setMouseButton(&p.Input, c, down)
	case input.Button:
		setButton(&p.Input, c, down)
	}
}

func (p *Player) hold(controls []input.Control) {
	for _, control := range p.held {
		stays := false
		for _, other := range controls {
			stays = stays || other == control
		}
		p.set(control, stays)
	}
	for _, control := range controls {
		p.set(control, true)
	}
	p.held = append(p.held[:0], controls...)
}

// Hold takes some steps with these controls down and all others up.
func (p *Player) Hold(steps int, controls ...input.Control) {
	p.hold(controls)
	for range steps {
		p.step()
	}
}

// Wait takes some steps with no control down.
func (p *Player) Wait(steps int) { p.Hold(steps) }

// Tap takes one step in which these controls are pressed and released.
func (p *Player) Tap(controls ...input.Control) {
	p.hold(nil)
	p.hold(controls)
	p.Hold(1)
}

// Until steps with these controls down until done reports true, but no more than limit times. It
// returns what done last reported.
func (p *Player) Until(limit int, done func() bool, controls ...input.Control) bool {
	p.hold(controls)
	for ; !done(); limit-- {
		if limit <= 0 || p.HasQuit {
			return false
		}
		p.step()
	}
	return true
}

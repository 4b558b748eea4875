// Package gametest plays a game from a test, with no window.
package gametest

import (
	"pawl/input"
	"pawl/scene"
	"pawl/sound"
	"pawl/ui"
)

// Game is what Init returns.
type Game interface {
	Step(in input.State)
	View() scene.Scene
}

// Player steps a game as the engine does. Nothing is written to disk: every save is answered with
// input.Saved, and every load with input.SaveMissing.
type Player struct {
	// Input is what the next step will see. Set its Mouse or Gamepads directly.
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
	held []input.Key
}

func setKey(in *input.State, key input.Key, down bool)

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

func (p *Player) hold(keys []input.Key) {
	for _, key := range p.held {
		stays := false
		for _, other := range keys {
			stays = stays || other == key
		}
		setKey(&p.Input, key, stays)
	}
	for _, key := range keys {
		setKey(&p.Input, key, true)
	}
	p.held = append(p.held[:0], keys...)
}

// Hold takes some steps with these keys down and all others up.
func (p *Player) Hold(steps int, keys ...input.Key) {
	p.hold(keys)
	for range steps {
		p.step()
	}
}

// Wait takes some steps with no key down.
func (p *Player) Wait(steps int) { p.Hold(steps) }

// Tap takes one step in which these keys are pressed and released.
func (p *Player) Tap(keys ...input.Key) {
	p.hold(nil)
	p.hold(keys)
	p.Hold(1)
}

// Until steps with these keys down until done reports true, but no more than limit times. It
// returns what done last reported.
func (p *Player) Until(limit int, done func() bool, keys ...input.Key) bool {
	p.hold(keys)
	for ; !done(); limit-- {
		if limit <= 0 || p.HasQuit {
			return false
		}
		p.step()
	}
	return true
}

// Texts returns the words in the Scene's UI, in order.
func (p *Player) Texts() []string { return appendTexts(nil, p.Scene.UI) }

func appendTexts(texts []string, element ui.Element) []string {
	switch e := element.(type) {
	case ui.Text:
		texts = append(texts, e.Text)
	case ui.Box:
		for _, child := range e.Children {
			texts = appendTexts(texts, child)
		}
	case *ui.Text:
		if e != nil {
			texts = appendTexts(texts, *e)
		}
	case *ui.Box:
		if e != nil {
			texts = appendTexts(texts, *e)
		}
	}
	return texts
}

package main

import (
	"math"
	"slices"
	"testing"

	"pawl/gametest"
	"pawl/input"
)

const second = 120 // steps

func TestKeysMoveThePaddleAsFarAsTheRail(t *testing.T) {
	cases := []struct {
		name string
		key  input.Key
		side float64
	}{{"W", input.W, -1}, {"S", input.S, 1}, {"Up", input.Up, -1}, {"Down", input.Down, 1}}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			g := Init()
			gametest.Play(g).Hold(second, c.key)
			if got, want := g.Paddles[player].Z, c.side*(halfWidth-paddleReach); math.Abs(got-want) > 1e-9 {
				t.Errorf("the paddle is at %v, want %v", got, want)
			}
		})
	}
}

func TestPausingStopsTheBall(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	p.Wait(2 * second)
	p.Tap(input.Escape)
	before := g.Ball
	p.Wait(second)
	if g.Ball != before {
		t.Errorf("the ball moved from %v to %v", before.Pos, g.Ball.Pos)
	}
	if !slices.Contains(p.Texts(), "Paused") {
		t.Errorf("the screen says %q", p.Texts())
	}
}

func TestHidingInACornerLosesTheMatch(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	if !p.Until(120*second, func() bool { return g.Scores[computer] == winningScore }, input.W) {
		t.Fatalf("the score is %v after two minutes", g.Scores)
	}
	p.Click("again")
	if g.Scores != [2]int{} {
		t.Errorf("a new match starts at %v", g.Scores)
	}
}

func TestAGamepadButtonCanBeBound(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	p.Tap(input.Start)
	p.Click("up")
	p.Tap(input.North)
	p.Click("resume")
	p.Hold(second/4, input.North)
	if g.Paddles[player].Z >= 0 {
		t.Errorf("the paddle is at %v", g.Paddles[player].Z)
	}
}

func TestTheMenuQuits(t *testing.T) {
	p := gametest.Play(Init())
	p.Tap(input.Escape)
	p.Click("quit")
	if !p.HasQuit {
		t.Error("the game is still running")
	}
}

package main

import (
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func TestAimingClearsWavesAndIdlingLoses(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	p.Click("play")
	for p.Steps < 1200 && g.Wave < 2 {
		if len(g.Foes) > 0 {
			p.Input.Mouse.Canvas = g.Foes[0].Pos
		}
		p.Hold(1, input.MouseLeft)
	}
	if g.Wave != 2 || g.Score != 60 {
		t.Fatalf("wave %d, with %d points", g.Wave, g.Score)
	}
	if !p.Until(7200, func() bool { return g.Ship.Health == 0 }) || g.Best != g.Score {
		t.Errorf("%d lives are left, and the best is %d", g.Ship.Health, g.Best)
	}
}

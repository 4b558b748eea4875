package main

import (
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func TestTheFirstServeBreaksABrick(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	p.Tap(input.Space)
	if !p.Until(240, func() bool { return g.Score > 0 }) {
		t.Errorf("the ball is at %v", g.Ball)
	}
}

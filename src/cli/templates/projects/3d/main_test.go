package main

import (
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func TestWalkingForwardGathersACoin(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	if !p.Until(240, func() bool { return g.Score == 1 }, input.W) {
		t.Errorf("the player is at %v, and the coin at %v", g.Pos, g.Coin)
	}
}

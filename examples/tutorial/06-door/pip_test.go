package main

import (
	"math"
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func TestWWalksAwayFromTheCamera(t *testing.T) {
	g := Init()
	gametest.Play(g).Hold(30, input.W)
	if z := g.Pip.Pos.Z; math.Abs(z+0.625) > 1e-9 {
		t.Errorf("he is at %v", z)
	}
}

package main

import (
	"testing"

	"pawl/gametest"
	"pawl/input"
	"pawl/world"
)

func TestTheFlagCanBeReached(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	for _, x := range []float64{8, 18, 33, 45, 51, 59.5} {
		p.Until(600, func() bool { return world.Locate(g.Hero).Pos.X >= x }, input.D)
		p.Hold(90, input.D, input.Space)
	}
	if !p.Until(600, func() bool { return g.HasWon }, input.D) || g.Coins == 0 {
		t.Errorf("the hero ended at %v, with %d coins", world.Locate(g.Hero).Pos, g.Coins)
	}
}

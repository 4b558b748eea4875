package main

import (
	"slices"
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func TestWalkingForwardGathersACoin(t *testing.T) {
	p := gametest.Play(Init())
	p.Hold(120, input.W)
	if !slices.Contains(p.Texts(), "Coins: 1") {
		t.Errorf("the screen says %q", p.Texts())
	}
}

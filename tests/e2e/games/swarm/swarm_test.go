package main

import (
	"testing"

	"pawl/gametest"
	"pawl/input"
	"pawl/world"
)

func TestSystemsRunAndEntitiesAreDrawn(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	p.Tap(input.Space)
	if len(p.Scene.Nodes) != 1 {
		t.Errorf("the Scene has %d nodes", len(p.Scene.Nodes))
	}
	if !p.Until(300, func() bool { return !world.Alive(g.Leader) }) {
		t.Error("the entity never left")
	}
}

package main

import (
	"slices"
	"strings"
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func TestEachControlCanBeWorked(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	name := strings.Repeat("é", 20)
	p.Click("music")
	p.Slide("volume", 0.25)
	p.Choose("level", 3)
	p.Type("name", name)
	if !g.Music || g.Volume != 0.25 || g.Level != 3 || g.Name != name || !slices.Contains(p.Texts(), name) {
		t.Errorf("the game is %+v", g)
	}
}

func TestADisabledControlCannot(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was clicked")
		}
	}()
	gametest.Play(Init()).Click("locked")
}

func TestAnyControlCanBeTapped(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	for _, control := range input.Controls("jump") {
		p.Tap(control)
	}
	if g.Jumps != 3 {
		t.Errorf("%d jumps", g.Jumps)
	}
}

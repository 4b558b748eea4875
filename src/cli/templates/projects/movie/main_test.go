package main

import (
	"testing"

	"pawl/gametest"
	"pawl/shape"
)

func TestTheSunRises(t *testing.T) {
	p := gametest.Play(Init())
	before := p.Scene.Shapes[2].(shape.Disc).Center
	p.Wait(120)
	if after := p.Scene.Shapes[2].(shape.Disc).Center; after.Y >= before.Y {
		t.Errorf("it went from %v to %v", before, after)
	}
}

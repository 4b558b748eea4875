package main

import (
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func TestSoundsAreSeen(t *testing.T) {
	p := gametest.Play(Init())
	p.Tap(input.C)
	p.Tap(input.F)
	p.Tap(input.F)
	p.Tap(input.H)
	if p.PlayedSynth(chime) != 1 || p.Played("tone.wav") != 2 || len(p.Sounds) != 3 {
		t.Fatalf("played %v", p.Sounds)
	}
	if e := p.Sounds[1]; e.Pos.X != 5 || e.Range != 10 || e.Gain.Value != 1 || e.Pitch != 1 {
		t.Errorf("the tone was %v", e)
	}
	if speakers := p.Speakers(); len(speakers) != 1 || speakers[0].ID != 2 {
		t.Errorf("the Speakers are %v", speakers)
	}
}

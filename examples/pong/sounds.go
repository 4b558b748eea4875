package main

// Every sound is synthesised, so the game needs no files for them.

import (
	"pawl/sound"
	"pawl/vec"
)

var (
	railSound   = sound.Effect{Synth: sound.Synth{Wave: sound.Triangle, Hz: 330, EndHz: 280, Release: 0.08}, Gain: sound.Gain(0.6)}
	paddleSound = sound.Effect{Synth: sound.Synth{Wave: sound.Square, Hz: 440, EndHz: 520, Release: 0.1}, Gain: sound.Gain(0.4)}

	// By the side that scored: one rises, and one falls.
	goalSounds = [2]sound.Effect{
		{Synth: sound.Synth{Wave: sound.Triangle, Hz: 523, Hold: 0.03, Release: 0.07, Then: sound.Notes{659, 784, 1047}}, Gain: sound.Gain(0.6)},
		{Synth: sound.Synth{Wave: sound.Saw, Hz: 220, EndHz: 55, Release: 0.5, Noise: 0.2}, Gain: sound.Gain(0.4)},
	}
)

// playAt pans a sound to its side of the table.
func playAt(effect sound.Effect, pos vec.V3, pitch float64) {
	effect.Pos, effect.Range, effect.Pitch = pos, 100, pitch
	effect.Play()
}

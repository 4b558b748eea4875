package rules

import (
	"pawl/scene"
	"pawl/sound"
)

// Every sound is synthesised, so the game needs no files for them.
var (
	FlapSound  = sound.Effect{Synth: sound.Synth{Wave: sound.Triangle, Hz: 260, EndHz: 620, Release: 0.12, Noise: 0.15}, Gain: sound.Gain(0.5)}
	ScoreSound = sound.Effect{Synth: sound.Synth{Wave: sound.Square, Hz: 880, Hold: 0.02, Release: 0.07, Then: sound.Notes{1319}}, Gain: sound.Gain(0.25)}
	CrashSound = sound.Effect{Synth: sound.Synth{Wave: sound.Noise, Hz: 2400, EndHz: 120, Release: 0.6}, Gain: sound.Gain(0.7)}
)

// The music is two loops of the same length, in A minor.
var (
	Bass = scene.Speaker{Gain: sound.Gain(0.2), Synth: sound.Synth{
		Wave: sound.Triangle, Attack: 0.01, Hold: 0.29, Release: 0.2,
		Hz: 110, Then: sound.Notes{110, 87.31, 87.31, 130.81, 130.81, 98, 98},
	}}
	Arpeggio = scene.Speaker{Gain: sound.Gain(0.06), Synth: sound.Synth{
		Wave: sound.Saw, Attack: 0.01, Release: 0.24,
		Hz: 440, Then: sound.Notes{523.25, 659.26, 523.25, 440, 523.25, 698.46, 523.25, 392, 523.25, 659.26, 523.25, 392, 493.88, 587.33, 493.88},
	}}
)

package main

import "pawl/sound"

func effect(gain float64, s sound.Synth) sound.Effect {
	return sound.Effect{Synth: s, Gain: sound.Gain(gain)}
}

var (
	tick         = sound.Synth{Wave: sound.Triangle, Hz: 1500, EndHz: 1100, Release: 0.04}
	bounceSound  = effect(1.4, sound.Synth{Hz: 210, EndHz: 95, Release: 0.14, Noise: 0.04})
	crumbleSound = effect(0.9, sound.Synth{Wave: sound.Noise, Hz: 900, EndHz: 120, Release: 0.45})
	coinSound    = effect(0.4, sound.Synth{Wave: sound.Square, Hz: 1175, Release: 0.07, Then: sound.Notes{1760}})
	keySound     = effect(1, sound.Synth{Wave: sound.Triangle, Hz: 880, Release: 0.09, Then: sound.Notes{1175, 1480}})
	fruitSound   = effect(1, sound.Synth{Hz: 440, EndHz: 660, Release: 0.07, Then: sound.Notes{587, 740, 880, 1175}})
	openSound    = effect(0.6, sound.Synth{Wave: sound.Triangle, Hz: 147, EndHz: 587, Attack: 0.3, Release: 0.5})

	endingSounds = [...]sound.Effect{
		Escaped:  effect(1, sound.Synth{Wave: sound.Triangle, Hz: 587, Hold: 0.04, Release: 0.08, Then: sound.Notes{740, 880, 1175, 0, 880, 1175}}),
		Fell:     effect(0.9, sound.Synth{Hz: 900, EndHz: 110, Hold: 0.5, Release: 0.4}),
		Burst:    effect(1.5, sound.Synth{Wave: sound.Noise, Hz: 6000, EndHz: 500, Release: 0.25}),
		TimedOut: effect(0.5, sound.Synth{Wave: sound.Saw, Hz: 196, Hold: 0.2, Release: 0.1, Then: sound.Notes{185, 147}}),
	}
)

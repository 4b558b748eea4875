package main

import (
	"pawl/scene"
	"pawl/sound"
)

var (
	blip  = sound.Synth{Wave: sound.Square, Hz: 880, Release: 0.07, Then: sound.Notes{1320}}
	hum   = sound.Synth{Wave: sound.Triangle, Hz: 70, Hold: 1}
	creak = sound.Synth{Wave: sound.Saw, Hz: 60, EndHz: 140, Attack: 0.1, Hold: 1, Release: 0.3, Noise: 0.3}

	music = scene.Speaker{Gain: sound.Gain(0.4), Synth: sound.Synth{
		Wave: sound.Triangle, Attack: 0.01, Release: 0.29,
		Hz: 262, Then: sound.Notes{330, 392, 330, 349, 440, 392, 0, 294, 349, 392, 349, 330, 294, 262, 196},
	}}
)

// Speaker returns the sound that the door is making.
func (d Door) Speaker() scene.Node {
	if d.Lift > 0 {
		return scene.Speaker{Synth: creak, Range: 12, Once: true}
	}
	return scene.Speaker{Synth: hum, Range: 12}
}

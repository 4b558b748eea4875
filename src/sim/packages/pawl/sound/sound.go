// Package sound plays sounds that are fired and forgotten, and describes synthesised ones and the
// game's volume controls. A sound that lasts, such as music, is a scene.Speaker.
package sound

import "pawl/vec"

// Gain returns a loudness: 1 leaves a sound as it is, and 0 is silence.
func Gain(factor float64) Level { return Level{factor, true} }

// Play plays a file under assets/ once this step and its View are done.
func Play(file string) { Effect{Sound: file}.Play() }

// PlayAt plays a file from a place in the world. It fades to nothing at a distance.
func PlayAt(file string, pos vec.V3, distance float64) {
	Effect{Sound: file, Pos: pos, Range: distance}.Play()
}

// Play plays the Synth once this step and its View are done.
func (s Synth) Play() { Effect{Synth: s}.Play() }

// Play plays the Effect once this step and its View are done. It cannot be stopped.
func (e Effect) Play() { play(&e) }

// Duration returns the length of a file under assets/ in seconds.
func Duration(file string) float64

func play(e *Effect)

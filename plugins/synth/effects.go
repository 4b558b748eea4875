// Package synth makes sounds with no files: stock effects that vary with a seed, and tunes.
//
//	synth.Coin(3).Play()
//	var theme = synth.Compose("C4 E4 G4 - A4 . G4 -", 240, sound.Triangle)
//	nodes = append(nodes, theme.At(g.Time)...)
package synth

import "pawl/sound"

// dice gives the same numbers for the same seed, and leaves the game's own generator alone.
type dice uint64

func (d *dice) between(low, high float64) float64 {
	*d += 0x9e3779b97f4a7c15
	bits := (*d ^ *d>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return low + (high-low)*float64(bits>>11)/(1<<53)
}

// Coin returns two quick rising notes.
func Coin(seed int) sound.Synth {
	d := dice(seed)
	hz := d.between(700, 1200)
	return sound.Synth{Wave: sound.Square, Hz: hz, Hold: 0.02, Release: d.between(0.04, 0.09), Then: sound.Notes{hz * d.between(1.3, 1.6)}}
}

// Jump returns an upward sweep.
func Jump(seed int) sound.Synth {
	d := dice(seed)
	hz := d.between(180, 330)
	return sound.Synth{Wave: sound.Square, Duty: d.between(0.2, 0.5), Hz: hz, EndHz: hz * d.between(2, 3), Release: d.between(0.12, 0.25)}
}

// Laser returns a steep downward sweep.
func Laser(seed int) sound.Synth {
	d := dice(seed)
	return sound.Synth{Wave: sound.Saw, Hz: d.between(1200, 2600), EndHz: d.between(120, 400), Release: d.between(0.1, 0.22)}
}

// Hurt returns a short, rough thud.
func Hurt(seed int) sound.Synth {
	d := dice(seed)
	return sound.Synth{Wave: sound.Saw, Hz: d.between(200, 380), EndHz: d.between(50, 90), Release: d.between(0.1, 0.2), Noise: d.between(0.3, 0.6)}
}

// Explosion returns a burst of noise that sinks to a rumble.
func Explosion(seed int) sound.Synth {
	d := dice(seed)
	return sound.Synth{Wave: sound.Noise, Hz: d.between(1200, 3500), EndHz: d.between(40, 120), Hold: d.between(0.02, 0.1), Release: d.between(0.4, 0.9)}
}

// PowerUp returns a rising major chord, a note at a time.
func PowerUp(seed int) sound.Synth {
	d := dice(seed)
	hz := d.between(330, 520)
	return sound.Synth{Wave: sound.Triangle, Hz: hz, Hold: 0.03, Release: d.between(0.03, 0.06), Then: sound.Notes{hz * 1.25, hz * 1.5, hz * 2, hz * 2.5}}
}

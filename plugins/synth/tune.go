package synth

import (
	"math"
	"strconv"
	"strings"

	"pawl/scene"
	"pawl/sound"
)

type note struct {
	chord        []float64
	start, beats int
}

// A Tune is notes in a loop.
type Tune struct {
	// Gain is the loudness of each note, and Bus the bus that they go through.
	Gain float64
	Bus  string

	wave    sound.Wave
	notes   []note
	beats   int
	seconds float64 // of one beat
}

// Hz returns the frequency of a note such as "A4", "F#3" or "Bb5". It panics at any other text.
func Hz(name string) float64 {
	if len(name) >= 2 {
		semitone := strings.IndexByte("C D EF G A B", name[0])
		rest := strings.TrimLeft(name[1:], "#b")
		shift := strings.Count(name[1:], "#") - strings.Count(name[1:], "b")
		if octave, err := strconv.Atoi(rest); err == nil && semitone >= 0 && name[0] != ' ' {
			return 440 * math.Pow(2, float64(12*(octave-4)+semitone+shift-9)/12)
		}
	}
	panic("synth: " + strconv.Quote(name) + " is not a note such as A4, F#3 or Bb5")
}

// Compose reads a word for each beat: a note, a chord such as "C4+E4+G4", "-" to hold the last one,
// or "." to rest. A "|" may mark the bars.
func Compose(score string, beatsPerMinute float64, wave sound.Wave) *Tune {
	t := &Tune{Gain: 0.25, wave: wave, seconds: 60 / beatsPerMinute}
	for _, word := range strings.Fields(strings.ReplaceAll(score, "|", " ")) {
		if word == "-" && len(t.notes) > 0 {
			t.notes[len(t.notes)-1].beats++
		} else {
			n := note{start: t.beats, beats: 1}
			for _, name := range strings.Split(word, "+") {
				if name != "." {
					n.chord = append(n.chord, Hz(name))
				}
			}
			t.notes = append(t.notes, n)
		}
		t.beats++
	}
	return t
}

// Length returns the seconds after which it repeats.
func (t *Tune) Length() float64 { return float64(t.beats) * t.seconds }

// At returns the Speakers that sound at a time, for View to add to its Nodes. The music follows the
// game's clock, so it pauses and rewinds with it.
func (t *Tune) At(seconds float64) (nodes []scene.Node) {
	beat := int(max(seconds, 0) / t.seconds)
	for _, n := range t.notes {
		into := beat%t.beats - n.start
		if into < 0 || into >= n.beats {
			continue
		}
		length := float64(n.beats) * t.seconds
		for _, hz := range n.chord {
			nodes = append(nodes, scene.Speaker{
				// A new ID starts a note afresh, even one that repeats the last.
				ID:    1<<62 | (beat-into)<<24 | int(t.wave)<<20 | int(16*hz),
				Synth: sound.Synth{Wave: t.wave, Hz: hz, Attack: 0.005, Hold: 0.3 * length, Release: 0.65 * length},
				Gain:  sound.Gain(t.Gain), Bus: t.Bus, Once: true,
			})
		}
	}
	return nodes
}

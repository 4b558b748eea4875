package synth

import (
	"math"
	"testing"

	"pawl/scene"
	"pawl/sound"
)

func TestNotesHaveTheirPitches(t *testing.T) {
	for name, want := range map[string]float64{"A4": 440, "C4": 261.63, "F#3": 185, "Bb5": 932.33} {
		if got := Hz(name); math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %v Hz, want %v", name, got, want)
		}
	}
}

func TestATuneHoldsRestsAndRepeats(t *testing.T) {
	tune := Compose("A4 - | . C4+E4", 60, sound.Sine)
	id := func(seconds float64) int { return tune.At(seconds)[0].(scene.Speaker).ID }
	if tune.Length() != 4 || len(tune.At(2.5)) != 0 || len(tune.At(3.5)) != 2 {
		t.Errorf("it is %v s long, with %v and then %v", tune.Length(), tune.At(2.5), tune.At(3.5))
	}
	if id(0.5) != id(1.5) || id(0.5) == id(4.5) {
		t.Error("a held note should go on, and a repeated one start again")
	}
}

func TestASeedChoosesTheSound(t *testing.T) {
	for _, effect := range []func(int) sound.Synth{Coin, Jump, Laser, Hurt, Explosion, PowerUp} {
		if first, again := effect(1), effect(1); first != again || first == effect(2) {
			t.Errorf("seeds 1 and 2 give %v and %v", first, effect(2))
		}
	}
}

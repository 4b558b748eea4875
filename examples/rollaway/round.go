package main

// One try at a level: what the ball gathers, what it breaks, and the clock.

import (
	"math"
	"slices"

	"pawl/input"
	"pawl/scene"
	"pawl/sound"
	"pawl/vec"
)

const (
	rate       = 120 // steps a second
	spikeReach = 0.3
	fruitKinds = 5
)

// The things that can be gathered, by Kind. Spin is in turns a second.
var prizes = [...]struct {
	points                     int
	reach, height, spin, flash float64
	sound                      sound.Effect
}{
	Key:   {1000, 0.35, 0.25, 1.1, 0.66, keySound},
	Coin:  {250, 0.37, 0.29, 1.1, 0.66, coinSound},
	Fruit: {2500, 0.40, 0.25, -0.29, 0.48, fruitSound},
}

// A Thing stands on a Face.
type Thing struct {
	Kind Kind
	Face
	GoneAt float64 // when it was gathered, or 0
}

// Center returns the middle of a prize, which bobs.
func (t Thing) Center(time float64) vec.V3 {
	phase := 2*halfTurn*time + float64(t.Cell.X+2*t.Cell.Y+3*t.Cell.Z)
	return t.Above(prizes[t.Kind].height + (10+20*math.Sin(phase))/512)
}

// Rubble is a block that has crumbled.
type Rubble struct {
	Face
	At float64
}

// An Ending is how a Round ended.
type Ending int

// The ways to end.
const (
	Unfinished Ending = iota
	Escaped
	Fell
	Burst
	TimedOut
)

// A Round is all that is reset when a level starts again.
type Round struct {
	Level          Level
	Blocks         Blocks
	Things         []Thing
	Rubble         []Rubble
	Ball           Ball
	Stood          Face // where the ball last came to rest or rolled through
	Exit           Face
	Keys, KeysLeft int
	Score, Fruit   int
	Clock          int // steps left
	Time, LandedAt float64
	Ending         Ending
	Stone, Ice     *scene.Geometry
}

func newRound(level Level, fruit int) Round {
	r := Round{Level: level, Fruit: fruit, Clock: level.Seconds * rate, LandedAt: -1}
	var placings []Placing
	r.Blocks, placings = level.unpack()
	for _, p := range placings {
		face := Face{p.Block.Add(outward[p.Side]), outward[p.Side]}
		switch p.Kind {
		case Start:
			r.Ball, r.Stood = Ball{Pose: Pose{face, outward[North]}, Spin: vec.Roll(0.6)}, face
		case Exit:
			r.Exit = face
		default:
			r.Things = append(r.Things, Thing{Kind: p.Kind, Face: face})
		}
		if p.Kind == Key {
			r.Keys++
		}
	}
	r.KeysLeft = r.Keys
	r.Stone, r.Ice = buildFaces(r.Blocks, Stone), buildFaces(r.Blocks, Ice)
	return r
}

// Shown returns the number on the clock.
func (r *Round) Shown() int { return 1 + r.Clock/rate }

// Step plays one step. The clock runs before the ball moves.
func (r *Round) Step(c Controls, dt float64) {
	shown := r.Shown()
	if r.Clock--; r.Clock <= 0 {
		r.Ending = TimedOut
		return
	}
	if n := r.Shown(); n < shown && n <= 20 {
		sound.Effect{Synth: tick, Gain: sound.Gain(float64(10510-500*n) / 7000)}.Play()
	}

	out := r.Ball.Step(c, r.Blocks, dt)
	if out.Hit || out.Landed {
		bounceSound.Play()
		input.Rumble(0, 0.3, 0, 0.06)
	}
	if out.Landed {
		r.LandedAt = r.Time
	}
	r.touch()
	if out.Lost {
		r.Ending = Fell
	} else if out.Arrived {
		r.arrive()
	}
}

func (r *Round) touch() {
	ball := r.Ball.Center()
	for i := range r.Things {
		thing := &r.Things[i]
		switch {
		case thing.GoneAt > 0:
		case thing.Kind == Spikes:
			if ball.Dist(thing.Above(0.1)) < spikeReach {
				r.Ending = Burst
			}
		case ball.Dist(thing.Center(r.Time)) < prizes[thing.Kind].reach:
			r.gather(thing)
		}
	}
}

func (r *Round) gather(thing *Thing) {
	thing.GoneAt = r.Time
	r.Score += prizes[thing.Kind].points
	prizes[thing.Kind].sound.Play()
	switch thing.Kind {
	case Fruit:
		r.Fruit = r.Fruit%fruitKinds + 1
	case Key:
		if r.KeysLeft--; r.KeysLeft == 0 {
			openSound.Play()
		}
	}
}

// arrive sees to the Face that a move ended on, even if the next has already begun.
func (r *Round) arrive() {
	here := r.Ball.Pose
	if r.Ball.Move.Kind != Rest {
		here = r.Ball.Move.From
	}
	if left := r.Stood; left.Floor() != here.Floor() && r.Blocks[left.Floor()] == Crumbling {
		delete(r.Blocks, left.Floor())
		r.Things = slices.DeleteFunc(r.Things, func(t Thing) bool { return t.Floor() == left.Floor() })
		r.Rubble = append(r.Rubble, Rubble{left, r.Time})
		crumbleSound.Play()
	}
	r.Stood = here.Face
	if here.Face == r.Exit && r.KeysLeft == 0 && r.Ending == Unfinished {
		r.Ball.Pose, r.Ball.Move, r.Ending = here, Move{}, Escaped
	}
}

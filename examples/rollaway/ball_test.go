package main

import (
	"math"
	"testing"
)

const dt = 1.0 / rate

var (
	roll = Controls{Roll: true}
	leap = Controls{Roll: true, Jump: true}
)

// on starts a Round on layers given from the bottom up. The ball faces north, toward the first row.
func on(layers ...[]string) *Round {
	r := newRound(Level{Seconds: 99, Layers: layers, Things: []Placing{{Exit, Cell{99, 99, 99}, Top}}}, 0)
	return &r
}

func (r *Round) tick(steps int, c Controls) {
	for ; steps > 0 && r.Ending == Unfinished; steps-- {
		r.Time += dt
		r.Step(c, dt)
	}
}

// do gives the controls for one step, waits for the ball to be still, and returns the seconds taken.
func (r *Round) do(c Controls) float64 {
	start := r.Time
	for r.tick(1, c); (r.Ball.Move.Kind != Rest || r.Ball.Turning > 0) && r.Ending == Unfinished; {
		r.tick(1, Controls{})
	}
	return r.Time - start
}

func TestEachMoveEndsWhereAndWhenItShould(t *testing.T) {
	up, down, north, south := outward[Top], outward[Bottom], outward[North], outward[South]
	cases := []struct {
		name    string
		layers  [][]string
		control Controls
		want    Pose
		seconds float64
	}{
		{"roll", [][]string{{"#", "S"}}, roll, Pose{Face{Cell{0, 1, 0}, up}, north}, 0.26},
		{"climb", [][]string{{"#", "S"}, {"#"}}, roll, Pose{Face{Cell{0, 1, 1}, south}, up}, 0.28},
		{"edge", [][]string{{"S"}}, roll, Pose{Face{Cell{0, 0, -1}, north}, down}, 0.34},
		{"no edge beside a block", [][]string{{"S#"}}, roll, Pose{Face{Cell{0, 1, 0}, up}, north}, 0},
		{"turn", [][]string{{"S"}}, Controls{Turn: 1}, Pose{Face{Cell{0, 1, 0}, up}, outward[East]}, 0.32},
		{"hop", [][]string{{"S"}}, Controls{Jump: true}, Pose{Face{Cell{0, 1, 0}, up}, north}, 0.54},
		{"leap", [][]string{{"#", ".", "S"}}, leap, Pose{Face{Cell{0, 1, 0}, up}, north}, 0.54},
		{"bounce off the next", [][]string{{"#", "S"}, {"#"}}, leap, Pose{Face{Cell{0, 1, 1}, up}, north}, 0.186},
		{"bounce off the second", [][]string{{"#", "#", "S"}, {"#"}}, leap, Pose{Face{Cell{0, 1, 1}, up}, north}, 0.528},
		{"bounce off a ceiling", [][]string{{"S"}, {}, {"#"}}, leap, Pose{Face{Cell{0, 1, 0}, up}, north}, 0.197},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			r := on(c.layers...)
			if seconds := r.do(c.control); r.Ball.Pose != c.want || math.Abs(seconds-c.seconds) > 1.01*dt {
				t.Errorf("it is at %v after %.3f s", r.Ball.Pose, seconds)
			}
		})
	}
}

func TestThePathHasNoJumpsAndStaysOutOfBlocks(t *testing.T) {
	r := on([]string{"#", "#", "S"}, []string{"#"})
	for range 8 * rate {
		before := r.Ball.Center()
		r.tick(1, roll)
		center := r.Ball.Center()
		if center.Dist(before) > 0.04 {
			t.Fatalf("it went from %v to %v in a step", before, center)
		}
		for cell := range r.Blocks {
			out := func(a, b float64) float64 { return max(math.Abs(a-b)-0.5, 0) }
			if math.Hypot(out(center.Y, cell.V3().Y), out(center.Z, cell.V3().Z)) < radius-1e-9 {
				t.Fatalf("at %v it is inside %v", center, cell)
			}
		}
	}
}

func TestHeldRollsLoseNoTimeBetweenCells(t *testing.T) {
	r := on([]string{"#", "#", "#", "#", "#", "#", "S"})
	r.tick(150, roll)
	if want := 6 - 150*dt/floorTime; math.Abs(r.Ball.Center().Z-want) > 1e-9 {
		t.Errorf("it is at %v, want %v", r.Ball.Center().Z, want)
	}
}

func TestAJumpFromARollCountsFromTheNearestCell(t *testing.T) {
	for steps, want := range map[int]int{10: 1, 20: 0} {
		r := on([]string{"#", "#", "#", "S"})
		r.tick(steps, roll)
		if r.do(Controls{Jump: true}); r.Ball.Cell.Z != want {
			t.Errorf("after %d steps it lands in row %d, want %d", steps, r.Ball.Cell.Z, want)
		}
	}
}

func TestATurnWaitsForTheOneBefore(t *testing.T) {
	r := on([]string{"S"})
	r.tick(1, Controls{Turn: -1})
	r.tick(1, Controls{Turn: -1})
	if r.tick(rate, Controls{}); r.Ball.Forward != outward[South] {
		t.Errorf("it faces %v", r.Ball.Forward)
	}
}

func TestAFallEndsOnABlockOrPastTheLowest(t *testing.T) {
	r := on([]string{"#"}, nil, nil, []string{".", ".", "S"})
	if r.do(leap); r.Ball.Cell != (Cell{0, 1, 0}) || r.Ending != Unfinished {
		t.Errorf("it is at %v", r.Ball.Cell)
	}
	if r.do(leap); r.Ending != Fell || r.Ball.Cell.Y != -2 {
		t.Errorf("the ending is %v at %v", r.Ending, r.Ball.Cell)
	}
}

func TestHazards(t *testing.T) {
	spikes := []string{"#", "^", "S"}
	rolled, jumped := on(spikes), on(spikes)
	rolled.do(roll)
	if jumped.do(leap); rolled.Ending != Burst || jumped.Ending != Unfinished {
		t.Errorf("spikes end a roll with %v, and a jump with %v", rolled.Ending, jumped.Ending)
	}
	slid := on([]string{"#", "#", "~", "~", "S"})
	if slid.do(roll); slid.Ball.Cell.Z != 1 {
		t.Errorf("a slide ends in row %d", slid.Ball.Cell.Z)
	}
	r := on([]string{"#", "%", "S"})
	r.do(roll)
	if r.tick(rate, Controls{}); !r.Blocks.Has(Cell{0, 0, 1}) {
		t.Error("a block crumbled under the ball")
	}
	if r.do(roll); r.Blocks.Has(Cell{0, 0, 1}) {
		t.Error("a block that was left is still there")
	}
}

func TestAJumpClearsAKeyAndOnlySomeCoins(t *testing.T) {
	caught := map[string]int{}
	for _, prize := range []string{"k", "c"} {
		for wait := range rate {
			r := on([]string{"#", prize, "S"})
			r.tick(wait, Controls{})
			if r.do(leap); r.Score > 0 {
				caught[prize]++
			}
		}
	}
	if share := float64(caught["c"]) / rate; caught["k"] > 0 || share < 0.3 || share > 0.5 {
		t.Errorf("of %d jumps, these caught something: %v", rate, caught)
	}
}

package main

import (
	"math"
	"testing"

	"pawl/gametest"
	"pawl/input"
	"pawl/vec"
)

func TestAStickIsNoLongerAlongADiagonal(t *testing.T) {
	g := Init()
	p := gametest.Play(g)
	p.Hold(1, input.A, input.W)
	if g.Way.Dist(vec.Polar(1, 0.75*math.Pi)) > 1e-12 || g.Own != (vec.V2{}) {
		t.Error(g)
	}
	p.Input.Gamepads[0] = input.Gamepad{Connected: true, LeftStick: vec.V2{X: 0.25}}
	p.Wait(1)
	if tilt := (vec.V2{X: 0.25}); g.Way != tilt || g.Own != tilt {
		t.Error(g)
	}
}

func TestFacingTurnsTheFrontAndDoesNotRoll(t *testing.T) {
	for _, dir := range []vec.V3{{Z: 2}, {Z: -1}, {X: 3, Y: 1, Z: -2}, {Y: 1}, {X: -1, Y: -5}} {
		q := vec.Facing(dir)
		if q.Rotate(vec.V3{Z: 1}).Dist(dir.Normalize()) > 1e-12 || math.Abs(q.Rotate(vec.V3{X: 1}).Y) > 1e-12 {
			t.Error(dir, q)
		}
	}
	if q := vec.Facing(vec.V3{}); q != (vec.Quat{W: 1}) {
		t.Error(q)
	}
}

func TestVectorsInAPlane(t *testing.T) {
	v := vec.V2{X: 3, Y: 4}
	if vec.Polar(5, v.Angle()).Dist(v) > 1e-12 || v.Cross(vec.V2{Y: 2}) != 6 ||
		v.Reflect(vec.V2{Y: -1}) != (vec.V2{X: 3, Y: -4}) || v.V3().V2() != v {
		t.Fail()
	}
}

func TestRectanglesThatTouchShareNothing(t *testing.T) {
	r, beside := vec.Rect{X: 1, Y: 2, W: 3, H: 4}, vec.Rect{X: 4, Y: 2, W: 1, H: 1}
	corner := vec.V2{X: 4, Y: 2}
	if r.Overlaps(beside) || r.Contains(corner) || !beside.Contains(corner) || r.Overlaps(vec.Rect{X: 2, Y: 3}) {
		t.Error("an edge counts twice")
	}
	if !r.Overlaps(vec.Rect{X: 3.5, W: 9, H: 2.5}) || r.Clamp(vec.V2{X: 9, Y: -9}) != corner {
		t.Fail()
	}
}

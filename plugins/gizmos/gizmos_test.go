package gizmos

import (
	"testing"

	"pawl/scene"
	"pawl/vec"
)

func shown() int { return len(Node().(scene.Group).Children) }

func TestMarksLastAsLongAsAsked(t *testing.T) {
	Axes(vec.V3{}, vec.Yaw(1))
	Label(vec.V3{}, "%d", 1).For(1)
	for i, want := range []int{4, 1, 0} {
		if shown() != want {
			t.Errorf("after %d half seconds %d show, want %d", i, shown(), want)
		}
		Advance(0.5)
	}
}

func TestATrailKeepsItsNewestPieces(t *testing.T) {
	for x := range 10 {
		Advance(1)
		Trail("walk", vec.V3{X: float64(x)}, 3, Blue)
	}
	if shown() != 3 {
		t.Errorf("%d pieces show", shown())
	}
}

func TestShapesAreWhereTheyWereAskedFor(t *testing.T) {
	Advance(10)
	at := vec.V3{X: 1, Y: 2}
	Box(at, vec.V3{X: 1, Y: 1, Z: 1}, vec.Yaw(1), Red)
	Ring(at, vec.V3{Y: 1}, 3, Red)
	nodes := Node().(scene.Group).Children
	if box := nodes[0].(scene.Gizmo); box.Pos != at || box.Rot != vec.Yaw(1) {
		t.Errorf("the box is %v", box)
	}
	if ring := nodes[1].(scene.Gizmo); ring.Outline != scene.RingOutline || ring.Scale != scene.Uniform(6) {
		t.Errorf("the ring is %v", ring)
	}
	Advance(10)
}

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

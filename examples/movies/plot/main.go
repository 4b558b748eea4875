// A plot draws itself: ever more turning circles add up to a square wave. This file holds the
// clock.
package main

import (
	"math"

	"pawl/input"
	"pawl/scene"
	"pawl/shape"
)

const intro, sceneLength, outro = 2.0, 6.0, 1.0
const length = intro + sceneLength*float64(len(trials)) + outro

type Film struct{ Time float64 }

func Init() *Film { return &Film{} }

func (f *Film) Step(in input.State) { f.Time = math.Mod(f.Time+in.Dt, length) }

// during rises smoothly from 0 to 1 between two times.
func (f *Film) during(from, to float64) float64 {
	t := min(max((f.Time-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

func (f *Film) View() scene.Scene {
	now := min(max(int((f.Time-intro)/sceneLength), 0), len(trials)-1)
	start := intro + sceneLength*float64(now)
	drawn := f.during(start+0.3, start+sceneLength-0.2)
	shapes := []shape.Shape{heading(f.during(0, 1.4)), axes(f.during(0.2, intro))}
	for i := range now {
		over := intro + sceneLength*float64(i+1)
		shapes = append(shapes, curve(trials[i], 1, f.during(over, over+0.8)), legend(i, 1))
	}
	shapes = append(shapes, curve(trials[now], drawn, 0), legend(now, f.during(start, start+0.8)),
		circles(trials[now], drawn, f.during(start-0.1, start+0.4)))
	return scene.Scene{
		Shapes: []shape.Shape{paper, shape.Group{Fade: f.during(length-0.8, length),
			Children: shapes}},
		Movie: scene.Movie{Scene: now, Scenes: len(trials), Length: length},
	}
}

// A small ghost goes trick-or-treating, and meets the real thing. This file holds the clock.
package main

import (
	"math"

	"pawl/input"
	"pawl/scene"
	"pawl/shape"
	"pawl/vec"
)

// The times, in seconds, at which things start.
const arrival, opening, fright, flight, length = 11.0, 11.5, 15.5, 16.3, 25.0

var size = vec.V2{X: 800, Y: 600}

type Film struct{ Time float64 }

func Init() *Film { return &Film{} }

func (f *Film) Step(in input.State) { f.Time = math.Mod(f.Time+in.Dt, length) }

// during rises smoothly from 0 to 1 between two times.
func during(time, from, to float64) float64 {
	t := min(max((time-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

// walked is where along the path the child is. The gate is at 0, and the house toward -Z.
func walked(time float64) float64 {
	return 4 - 14.2*during(time+2, 0, arrival+2) + 23*during(time, flight, length+0.5)
}

func (f *Film) View() scene.Scene {
	time := f.Time
	along, turned := walked(time), during(time, flight+0.7, flight+2.7)
	behind := walked(time-0.9*turned) + 3.4 - 5*turned - 0.8*during(time, opening,
		fright)*(1-turned)
	eye := vec.V3{X: 0.55 - 0.3*turned, Y: 1.15 + 0.009*math.Sin(9*along), Z: behind}
	s := stage{View: shape.Look(size, eye, -math.Pi*turned-0.04, 470)}

	s.street(time)
	s.fence()
	s.house(during(time, opening, opening+2), witch(time, during(time, fright-1, fright)),
		during(time, opening+1, fright))
	for i := 0.0; i < 6; i++ {
		at := vec.V3{X: 1.9 * (1 - 2*math.Mod(i, 2)), Z: -2.6 - 2.9*math.Floor(i/2)}
		watched := vec.V3{Z: walked(time - 0.5)}.Sub(at)
		s.stand(at, skeleton(4.2*time+1.3*i, 0.75*math.Atan2(watched.X,
			math.Abs(watched.Z)+0.4)*(1-2*turned)))
		s.stand(at.Add(vec.V3{X: -0.42 * at.X, Z: 1.3}), pumpkin(9*time+2*i))
	}
	leap := 0.4 * math.Sin(math.Pi*during(time, fright, fright+0.5))
	s.stand(vec.V3{X: -0.25, Z: along},
		child(7*along, leap, math.Pi*(during(time, fright+0.4, flight)-turned)))

	picture := append([]shape.Shape{sky(&s.View, time)}, s.shapes()...)
	dark := 1 - during(time, -0.3, 1) + during(time, length-1, length)
	return scene.Scene{
		Shapes: append(picture, vignette(dark),
			caption(during(time, length-3.5, length-2.2)*(1-dark))),
		Movie: scene.Movie{Scene: int(during(time, opening, opening+1e-9) + during(time, flight,
			flight+1e-9)), Scenes: 3, Length: length},
	}
}

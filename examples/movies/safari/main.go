// A motorcycle ride across the savanna, from afternoon to dusk. This file holds the clock.
package main

import (
	"math"

	"pawl/input"
	"pawl/scene"
	"pawl/shape"
	"pawl/vec"
)

const speed = 30.0 // metres a second, toward -Z
const focal = 640.0

var size = vec.V2{X: 960, Y: 600}

type Film struct{ Time float64 }

func Init() *Film { return &Film{} }

func (f *Film) Step(in input.State) { f.Time = math.Mod(f.Time+in.Dt, routeLength/speed) }

func (f *Film) View() scene.Scene {
	along := speed * f.Time
	here, before, after := placeAt(along), placeAt(along-10), placeAt(along+14)
	lean := min(max(1.5*(after.Heading-before.Heading), -0.33), 0.33)
	eye := here.Pos.Add(vec.V3{X: 1.3 + 1.5*lean, Y: 1.7})
	view := shape.Look(size, eye, after.Heading, focal)
	light := lightAt(along / routeLength)
	truck := along + 55 + 38*math.Cos(f.Time/9)
	leg, start := legAt(along)
	return scene.Scene{
		Shapes: []shape.Shape{
			sky(light, after.Heading, f.Time),
			land(&view, eye, light, truck, f.Time),
			cockpit(lean, light, 3.6*speed/math.Cos(here.Heading), leg, (along-start)/speed),
			curtain(1 - min(along+15, routeLength-along)/45),
		},
		Canvas: shape.Canvas{Roll: lean},
		Movie:  scene.Movie{Scene: leg, Scenes: len(route), Length: routeLength / speed},
	}
}

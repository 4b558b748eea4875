// A fountain of 4,000 discs runs through its programme. This file holds the clock.
package main

import (
	"math"

	"pawl/input"
	"pawl/scene"
	"pawl/shape"
)

const sceneLength = 6.0
const length = sceneLength * float64(len(programme))

type Film struct {
	Time  float64
	Drops [4000]Drop
}

func Init() *Film {
	f := &Film{}
	for i := range f.Drops {
		f.Drops[i] = Drop{Age: -lifetime * float64(i) / float64(len(f.Drops))}
	}
	return f
}

func (f *Film) scene() int { return int(f.Time / sceneLength) }

func (f *Film) Step(in input.State) {
	f.Time = math.Mod(f.Time+in.Dt, length)
	for i := range f.Drops {
		if drop := &f.Drops[i]; drop.fly(in.Dt) {
			drop.launch(programme[f.scene()], i, f.Time)
		}
	}
}

func (f *Film) View() scene.Scene {
	return scene.Scene{
		Shapes: []shape.Shape{garden, pool(f.Time), spray(f.Drops[:]), rim},
		Movie:  scene.Movie{Scene: f.scene(), Scenes: len(programme), Length: length},
	}
}

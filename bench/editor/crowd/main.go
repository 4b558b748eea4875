// A hundred thousand named entities, in families of a hundred.
package main

import (
	"fmt"

	"pawl/input"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

type Health struct{ Points int }

type Game struct{}

func Init() *Game {
	var head world.Entity
	for i := range 100_000 {
		at := vec.V3{X: float64(i % 1000)}
		e := world.Spawn(world.Name(fmt.Sprint("unit ", i)), world.Transform{Pos: at}, Health{i})
		if i%100 == 0 {
			head = e
		} else {
			world.Relate(e, head, world.ChildOf{})
		}
	}
	return &Game{}
}

func (g *Game) Step(in input.State) {}

func (g *Game) View() scene.Scene { return scene.Scene{} }

// A game whose state is all in the world: entities come, change tables and go.
package main

import (
	"math/rand"

	"pawl/input"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

type Velocity struct{ vec.V3 }
type Marked struct{ Times int }
type Game struct{ Leader world.Entity }

func Init() *Game {
	world.AddSystem(world.System{Name: "move", Run: func(dt float64) {
		world.Each2(func(e world.Entity, t *world.Transform, v *Velocity) {
			if t.Pos = t.Pos.Add(v.Scale(dt)); t.Pos.Len() > 2 {
				world.Destroy(e)
			}
		})
	}})
	return &Game{world.Spawn(world.Transform{})}
}

func (g *Game) Step(in input.State) {
	if in.Pressed(input.W) || in.Pressed(input.Space) {
		speed := Velocity{vec.V3{X: 1, Y: rand.Float64()}}
		g.Leader = world.Spawn(world.Transform{}, speed, scene.Draw{Mesh: "cube"})
	}
	if in.Pressed(input.A) {
		world.Add(g.Leader, Marked{rand.Intn(9)})
	}
	if in.Pressed(input.D) {
		world.Remove[Marked](g.Leader)
	}
	if in.Pressed(input.K) {
		scene.Save("slot")
	}
	if in.Pressed(input.L) {
		scene.Load("slot")
	}
}

func (g *Game) View() scene.Scene { return scene.Scene{} }

// Entities with bodies that have all gone to sleep, to show what they still cost.
package main

import (
	"pawl/input"
	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

// Game's Count is set by the benchmark.
type Game struct{ Count, made int }

// Init is called once.
func Init() *Game {
	world.Spawn(world.Transform{Pos: vec.V3{Y: -1}}, physics.Collider{Shape: physics.Box(2000, 1, 2000)})
	return &Game{}
}

// Step makes the bodies.
func (g *Game) Step(in input.State) {
	for ; g.made < g.Count; g.made++ {
		pos := vec.V3{X: float64(g.made%200) * 2, Z: float64(g.made/200) * 2}
		world.Spawn(world.Transform{Pos: pos}, physics.PhysicsBundle{})
	}
}

// View shows nothing.
func (g *Game) View() scene.Scene { return scene.Scene{} }

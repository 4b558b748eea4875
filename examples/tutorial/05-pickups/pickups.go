package main

import (
	"math"
	"slices"

	"pawl/color"
	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
)

// A Pickup waits to be gathered.
type Pickup struct {
	ID  int
	Pos vec.V3
}

var places = []vec.V3{{X: -2, Z: -1.6}, {X: 2.1, Z: -1.9}, {X: 0.5, Z: -1}, {X: -1.7, Z: 1.6}, {X: 1.8, Z: 1.9}}

func scatter() (pickups []Pickup) {
	for i, place := range places {
		pickups = append(pickups, Pickup{ID: 10 + i, Pos: place.Add(vec.V3{Y: 0.45})})
	}
	return pickups
}

// Node returns a glowing ball that bobs, and the shape that Pip can touch.
func (p Pickup) Node(time float64) scene.Node {
	gold, bob := color.RGB(1, 0.62, 0.08), vec.V3{Y: 0.06 * math.Sin(3*time+p.Pos.X)}
	return scene.Group{Pos: p.Pos, Children: []scene.Node{
		scene.Draw{ID: p.ID, Mesh: "sphere", Pos: bob, Scale: scene.Uniform(0.4), Tint: gold, Material: scene.Glow(gold)},
		scene.Collider{ID: p.ID, Shape: physics.Sphere(0.25)},
	}}
}

func (g *Game) gather(id int) {
	g.Pickups = slices.DeleteFunc(g.Pickups, func(p Pickup) bool { return p.ID == id })
}

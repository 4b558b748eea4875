// Rocco's `mixed` benchmark: a Draw and a Collider for each wandering entity, with four square units
// each; a UI element for every ten; eight rays, eight overlaps and one ContactsOf; and four lights.
package main

import (
	"math"
	"math/rand"

	"pawl/color"
	"pawl/input"
	"pawl/physics"
	"pawl/scene"
	"pawl/ui"
	"pawl/vec"
)

type entity struct {
	draw     scene.Draw
	collider scene.Collider
	velocity vec.V3
}

// Game keeps its nodes, and gives the Scene pointers to them.
type Game struct {
	Count    int // set by the benchmark
	Found    int
	half     float64
	entities []entity
	nodes    []scene.Node
}

// Init is called once.
func Init() *Game { return &Game{Count: 1024} }

func (g *Game) populate() {
	g.half = math.Sqrt(4*float64(g.Count)) / 2
	g.entities = make([]entity, g.Count)
	g.nodes = []scene.Node{
		scene.Ambient(color.RGB(0.2, 0.25, 0.35)),
		scene.Sun(vec.V3{X: -0.5, Y: -0.75, Z: -0.45}, color.RGB(3, 2.8, 2.4)),
		scene.Point(vec.V3{X: -8, Y: 3}, color.RGB(30, 10, 5), 20),
		scene.Point(vec.V3{X: 8, Y: 3}, color.RGB(5, 10, 30), 20),
	}
	spread := func(reach float64) vec.V3 {
		return vec.V3{X: 2*rand.Float64() - 1, Z: 2*rand.Float64() - 1}.Scale(reach)
	}
	for i := range g.entities {
		e := &g.entities[i]
		e.draw = scene.Draw{ID: i + 1, Pos: spread(g.half), Tint: color.RGB(rand.Float64(), 0.5, 0.4)}
		e.collider = scene.Collider{ID: i + 1, Pos: e.draw.Pos, Shape: physics.Box(1, 1, 1)}
		e.velocity = spread(2)
		g.nodes = append(g.nodes, &e.draw, &e.collider)
	}
}

// Step moves every entity, and reads the answers.
func (g *Game) Step(in input.State) {
	if len(g.entities) != g.Count {
		g.populate()
	}
	half, dt := g.half, in.Dt
	for i := range g.entities {
		e := &g.entities[i]
		pos := e.draw.Pos.Add(e.velocity.Scale(dt))
		if math.Abs(pos.X) > half {
			e.velocity.X = -e.velocity.X
		}
		if math.Abs(pos.Z) > half {
			e.velocity.Z = -e.velocity.Z
		}
		e.draw.Pos, e.collider.Pos = pos, pos
	}
	results := physics.Results()
	g.Found += len(results.Contacts) + len(results.Rays) + len(results.Overlaps)
}

// View builds the queries and the UI afresh.
func (g *Game) View() scene.Scene {
	queries := []scene.Query{physics.ContactsOf(1)}
	for i := range min(8, len(g.entities)) {
		e := &g.entities[i]
		queries = append(queries,
			physics.AskRay(i+1, 0, e.draw.Pos, e.velocity, 20),
			physics.AskOverlap(i+1, 0, physics.Sphere(3), e.draw.Pos))
	}
	labels := make([]ui.Element, len(g.entities)/10)
	for i := range labels {
		labels[i] = ui.Label("entity")
	}
	return scene.Scene{
		Camera:  scene.Camera{Eye: vec.V3{Y: g.half + 1, Z: g.half + 1}},
		Nodes:   g.nodes,
		Queries: queries,
		UI:      ui.Panel(ui.LeftTop, labels...),
	}
}

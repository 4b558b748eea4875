// A yard of things to knock over. Hold F6 to run it all backwards.
package main

import (
	"fmt"
	"math"

	"pawl/color"
	"pawl/input"
	"pawl/physics"
	"pawl/scene"
	"pawl/ui"
	"pawl/vec"
	"pawl/world"
)

// Game is all of the state that is not in the world.
type Game struct {
	Hero, Lift world.Entity
	Facing     vec.V3
	Focus      vec.V3 // of the camera
	Time       float64
	Coins      int
}

// A Coin is a sensor that the hero collects.
type Coin struct{}

const (
	pace      = 5
	jumpSpeed = 7.5
)

var start = vec.V3{X: -1, Y: 1, Z: 6}

// Init is called once.
func Init() *Game {
	g := &Game{Facing: vec.V3{Z: -1}, Focus: start}
	buildGround()
	buildStacks()
	buildBridge()
	buildRagdoll(vec.V3{X: 2.5, Y: 6, Z: -6})
	g.Lift = block(vec.V3{X: 10, Y: 0.15, Z: -6}, vec.V3{X: 2, Y: 0.3, Z: 2}, teal, physics.Body{Kind: physics.Kinematic})
	g.Hero = world.Spawn(
		world.Name("hero"),
		world.Transform{Pos: start, Scale: scene.Uniform(1.6)},
		physics.Collider{Shape: physics.Capsule(0.25, 1)},
		physics.Character{Mass: 1.5, GravityScale: physics.Exactly(2)},
		scene.Draw{Mesh: "capsule", Tint: color.Hex(0xf4f1de)},
	)
	visor := world.Spawn(
		world.Transform{Pos: vec.V3{Y: 0.25, Z: 0.17}, Scale: scene.Scale(0.34, 0.12, 0.2)},
		scene.Draw{Tint: color.Hex(0x22304a)},
	)
	world.Relate(visor, g.Hero, world.ChildOf{})
	return g
}

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	g.Time += in.Dt
	if in.Pressed(input.Escape) {
		scene.Quit()
	}
	if in.Pressed(input.Tab) {
		physics.Debug = !physics.Debug
	}
	hero, place := world.Get[physics.Character](g.Hero), world.Get[world.Transform](g.Hero)
	way := vec.V3{X: in.Axis(input.A, input.D), Z: in.Axis(input.W, input.S)}.Normalize()
	hero.Walk(way.Scale(pace))
	if way != (vec.V3{}) {
		g.Facing = way
	}
	place.Rot = vec.Yaw(math.Atan2(g.Facing.X, g.Facing.Z))
	if in.Pressed(input.Space) && hero.Grounded {
		hero.Jump(jumpSpeed)
	}
	if in.Pressed(input.F) {
		throwBall(place.Pos.Add(g.Facing), g.Facing.Scale(24).Add(vec.V3{Y: 3}))
	}
	if in.Pressed(input.R) {
		buildRagdoll(place.Pos.Add(g.Facing.Scale(2)).Add(vec.V3{Y: 3}))
	}
	if place.Pos.Y < -20 {
		place.Pos, hero.Velocity = start, vec.V3{}
	}
	g.Focus = g.Focus.Lerp(place.Pos, 4*in.Dt)

	world.Get[world.Transform](g.Lift).Pos.Y = 1.5 - 1.35*math.Cos(g.Time)
	physics.EachHit(func(c physics.Collision, _ *Coin, _ *physics.Character) {
		world.Destroy(c.Self)
		g.Coins++
	})
	world.Each2(func(e world.Entity, t *world.Transform, _ *physics.Body) {
		if t.Pos.Y < -50 {
			world.Destroy(e)
		}
	})
}

// View returns what to show, besides the entities.
func (g *Game) View() scene.Scene {
	return scene.Scene{
		Camera:      scene.Camera{Eye: g.Focus.Add(vec.V3{Y: 4.5, Z: 7.5}), Target: g.Focus.Add(vec.V3{Z: -3})},
		Nodes:       []scene.Node{scene.Sun(vec.V3{X: -0.5, Y: -0.8, Z: -0.45}, color.RGB(3, 2.75, 2.3))},
		Environment: scene.Environment{Sky: scene.Daylight(), Occlusion: 0.6},
		UI: ui.Layers(
			ui.Panel(ui.LeftTop, ui.Label(fmt.Sprintf("Coins  %d / %d", g.Coins, len(coins)))),
			ui.Panel(ui.CenterBottom, ui.Label(
				"WASD  walk     Space  jump     F  throw     R  ragdoll     Tab  outlines     F6  rewind")),
		),
	}
}

package main

// The things in the yard.

import (
	"math"

	"pawl/color"
	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

var (
	grass = color.Hex(0x7c9a62)
	stone = color.Hex(0x9a9ca6)
	wood  = color.Hex(0xb07a45)
	teal  = color.Hex(0x2a9d8f)
	coral = color.Hex(0xe76f51)
	gold  = color.Hex(0xe9c46a)
)

var coins = []vec.V3{{X: -1, Y: 0.8, Z: 2}, {X: -5.5, Y: 3.8, Z: -6}, {X: 1, Y: 3.4, Z: -6}, {X: 7.5, Y: 3.8, Z: -6}}

// A Draw and a Collider are both a unit cube unless told otherwise, so one scale sizes the two.
func block(pos, size vec.V3, tint color.Color, more ...any) world.Entity {
	place := world.Transform{Pos: pos, Scale: scene.Scale(size.X, size.Y, size.Z)}
	return world.Spawn(append(more, place, physics.Collider{}, scene.Draw{Tint: tint})...)
}

func buildGround() {
	block(vec.V3{Y: -1}, vec.V3{X: 600, Y: 2, Z: 600}, grass)
	for _, x := range []float64{-5.5, 7.5} {
		block(vec.V3{X: x, Y: 1.5, Z: -6}, vec.V3{X: 3, Y: 3, Z: 3}, stone)
	}
	for i := range 11 {
		height := 0.25 * float64(i+1)
		block(vec.V3{X: -6, Y: height / 2, Z: -0.3 - 0.4*float64(i)}, vec.V3{X: 2, Y: height, Z: 0.4}, stone)
	}
	for _, pos := range coins {
		world.Spawn(Coin{},
			world.Transform{Pos: pos, Scale: scene.Uniform(0.45)},
			physics.Collider{Shape: physics.Sphere(0.5), Sensor: true},
			scene.Draw{Mesh: "sphere", Tint: gold, Material: scene.Glow(gold.Scale(0.6))})
	}
}

func buildStacks() {
	const rows, side = 7, 0.6
	crate := vec.V3{X: side, Y: side, Z: side}
	for row := range rows {
		for i := range rows - row {
			pos := vec.V3{X: 3 + (float64(i)+float64(row)/2)*side*1.06, Y: (float64(row) + 0.5) * side, Z: 0}
			block(pos, crate, coral.Lerp(gold, float64(row)/(rows-1)), physics.Body{})
		}
	}
	// Each level of the tower lies across the one below.
	for level := range 14 {
		for _, offset := range []float64{-0.4, 0.4} {
			pos, size := vec.V3{X: offset}, vec.V3{X: 0.3, Y: 0.3, Z: 1.2}
			if level%2 == 1 {
				pos, size = vec.V3{Z: offset}, vec.V3{X: 1.2, Y: 0.3, Z: 0.3}
			}
			pos = pos.Add(vec.V3{X: -2.5, Y: 0.15 + 0.3*float64(level), Z: -1})
			block(pos, size, teal.Lerp(gold, float64(level)/20), physics.Body{})
		}
	}
	for i := range 3 {
		world.Spawn(
			world.Transform{Pos: vec.V3{X: -8 + 1.1*float64(i), Y: 0.5, Z: 3}, Scale: scene.Scale(0.8, 1, 0.8)},
			physics.PhysicsBundle{Shape: physics.Cylinder(0.5, 1)},
			scene.Draw{Mesh: "cylinder", Tint: wood})
	}
}

// The bridge is a chain of hinged planks, hung in a shallow arc from one tower to the other.
func buildBridge() {
	const planks = 16
	knot := func(i int) vec.V3 {
		t := float64(i) / planks
		return vec.V3{X: -4 + 10*t, Y: 2.92 - 2.4*t*(1-t), Z: -6}
	}
	var last world.Entity // 0 is the world itself
	for i := range planks {
		span := knot(i + 1).Sub(knot(i))
		plank := world.Spawn(
			world.Transform{
				Pos:   knot(i).Add(span.Scale(0.5)),
				Rot:   vec.Roll(math.Atan2(span.Y, span.X)),
				Scale: scene.Scale(span.Len()-0.06, 0.12, 2),
			},
			physics.Collider{}, physics.Body{Mass: 0.5, Damping: 1}, scene.Draw{Tint: wood})
		world.Spawn(physics.Hinge(last, plank, knot(i), vec.V3{Z: 1}))
		last = plank
	}
	world.Spawn(physics.Hinge(last, 0, knot(planks), vec.V3{Z: 1}))
}

func throwBall(from, velocity vec.V3) {
	world.Spawn(
		world.Transform{Pos: from, Scale: scene.Uniform(0.5)},
		physics.Collider{Shape: physics.Sphere(0.5), Bounce: 0.4, Density: 10},
		physics.Body{Velocity: velocity, SpinDamping: 1, Bullet: true},
		scene.Draw{Mesh: "sphere", Tint: stone, Material: scene.Metal(0.3)})
}

package main

// A doll of capsules, with joints that bend as far as a person's.

import (
	"pawl/color"
	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

const stiffness = 0.01 // the friction in each joint

// limb hangs down from a point.
func limb(top vec.V3, length, width float64, tint color.Color) world.Entity {
	return world.Spawn(
		world.Transform{Pos: top.Sub(vec.V3{Y: length / 2}), Scale: scene.Scale(2*width, length+width/2, 2*width)},
		physics.Collider{Shape: physics.Capsule(0.25, 1), Density: 4},
		physics.Body{Velocity: vec.V3{X: -0.5}, SpinDamping: 1},
		scene.Draw{Mesh: "capsule", Tint: tint})
}

// buildRagdoll makes one that stands upright, with its neck at a point.
func buildRagdoll(neck vec.V3) {
	across, down := vec.V3{X: 1}, vec.V3{Y: -1}
	at := func(x, drop float64) vec.V3 { return neck.Add(vec.V3{X: x, Y: -drop}) }
	socket := func(a, b world.Entity, pivot, axis vec.V3, swing float64) {
		world.Spawn(physics.Ball(a, b, pivot).Swing(axis, swing).Limit(-0.4, 0.4).Motor(0, stiffness))
	}
	chest, belly := limb(neck, 0.36, 0.4, coral), limb(at(0, 0.36), 0.3, 0.34, coral)
	socket(chest, belly, at(0, 0.36), down, 0.5)
	socket(chest, limb(at(0, -0.34), 0.2, 0.3, gold), at(0, -0.1), vec.V3{Y: 1}, 0.6)
	for _, side := range []float64{-1, 1} {
		arm, hand := limb(at(0.3*side, 0), 0.36, 0.14, coral), limb(at(0.3*side, 0.36), 0.36, 0.12, gold)
		socket(chest, arm, at(0.3*side, 0), down, 2)
		world.Spawn(physics.Hinge(arm, hand, at(0.3*side, 0.36), across).Limit(-2.3, 0).Motor(0, stiffness))
		thigh, shin := limb(at(0.11*side, 0.68), 0.44, 0.18, teal), limb(at(0.11*side, 1.12), 0.46, 0.15, teal)
		socket(belly, thigh, at(0.11*side, 0.68), down, 1.2)
		world.Spawn(physics.Hinge(thigh, shin, at(0.11*side, 1.12), across).Limit(0, 2.3).Motor(0, stiffness))
	}
}

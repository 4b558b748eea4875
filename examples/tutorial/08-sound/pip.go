package main

import (
	"math"

	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
)

const (
	pipID = 1
	speed = 2.5 // metres a second
	edge  = 2.7
)

// Pip is the player.
type Pip struct {
	Pos vec.V3
	Yaw float64
}

// Walk moves him one step along a direction, at full speed if that is one unit long or more.
func (p *Pip) Walk(way vec.V3, dt float64) {
	if way.Len() > 0 {
		p.Yaw = math.Atan2(way.X, way.Z)
	}
	p.Pos = p.Pos.Add(way.Scale(speed * dt / max(way.Len(), 1)))
	p.Pos.X = min(max(p.Pos.X, -edge), edge)
	p.Pos.Z = min(max(p.Pos.Z, -edge), edge)
}

// Node returns what there is of him in the Scene.
func (p *Pip) Node() scene.Node {
	return scene.Group{ID: pipID, Pos: p.Pos, Rot: vec.Yaw(p.Yaw), Children: []scene.Node{
		scene.Draw{ID: pipID, Mesh: "pip.glb"},
		scene.Collider{ID: pipID, Pos: vec.V3{Y: 0.55}, Shape: physics.Box(0.6, 1.1, 0.6)},
	}}
}

package main

import (
	"math"

	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
)

const (
	pipID    = 1
	speed    = 2.5 // metres a second
	edge     = 2.7
	fadeTime = 0.2 // seconds
)

// Pip is the player.
type Pip struct {
	Pos    vec.V3
	Yaw    float64
	Stride float64 // seconds into the clip of walking
	Haste  float64 // that clip's share of his pose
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

// Animate fades between the clips, and moves the feet as far as he has walked.
func (p *Pip) Animate(walked, dt float64) {
	p.Stride += walked / speed
	if walked > 0 {
		p.Haste = min(p.Haste+dt/fadeTime, 1)
	} else {
		p.Haste = max(p.Haste-dt/fadeTime, 0)
	}
}

// Node returns what there is of him in the Scene.
func (p *Pip) Node(time float64) scene.Node {
	return scene.Group{ID: pipID, Pos: p.Pos, Rot: vec.Yaw(p.Yaw), Children: []scene.Node{
		scene.Draw{ID: pipID, Mesh: "pip.glb", Pose: scene.Play("Idle", time).FadeTo("Walk", p.Stride, p.Haste)},
		scene.Collider{ID: pipID, Pos: vec.V3{Y: 0.55}, Shape: physics.Box(0.6, 1.1, 0.6)},
	}}
}

package main

import (
	"pawl/scene"
	"pawl/vec"
)

const pipID = 1

// Pip is the player.
type Pip struct {
	Pos vec.V3
	Yaw float64
}

// Node returns what there is of him in the Scene.
func (p *Pip) Node() scene.Node {
	return scene.Group{ID: pipID, Pos: p.Pos, Rot: vec.Yaw(p.Yaw), Children: []scene.Node{
		scene.Draw{ID: pipID, Mesh: "pip.glb"},
	}}
}

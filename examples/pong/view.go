package main

// The 3D picture. Things that move have an ID, so that the engine can draw them between steps.

import (
	"math"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

const (
	firstPaddleID = 1
	ballID        = 3
	firstTrailID  = 100
	firstSparkID  = 1000
)

var (
	night      = color.Hex(0x0a0c1c)
	ballColor  = color.Hex(0xfff0c8)
	trailColor = color.Hex(0xffa640)
	sideColors = [2]color.Color{color.Hex(0x22d3ff), color.Hex(0xff4d8d)}

	// The arena never changes, so it is built once and shown in every Scene.
	arena = buildArena()
)

func (g *Game) camera() scene.Camera {
	e := &g.Effects
	shake := vec.V3{X: math.Sin(e.Time * 70), Y: math.Sin(e.Time * 53)}.Scale(0.12 * e.Shake * e.Shake)
	return scene.Camera{
		Eye:    vec.V3{X: g.Paddles[player].Z * 0.04, Y: 11.5, Z: 13}.Add(shake),
		Target: vec.V3{Z: -0.2}.Add(shake),
		FovY:   0.74,
	}
}

func (g *Game) nodes() []scene.Node {
	nodes := []scene.Node{
		scene.Ambient(color.RGB(0.16, 0.18, 0.3)),
		scene.Sun(vec.V3{X: 0.45, Y: -1, Z: -0.35}, color.RGB(1.5, 1.5, 1.9)),
		&arena,
	}
	for side, paddle := range g.Paddles {
		nodes = append(nodes, paddleNode(side, paddle))
	}
	if _, over := g.winner(); !over {
		nodes = append(nodes, g.ballNodes()...)
	}
	return g.Effects.appendSparks(nodes)
}

func paddleNode(side int, p Paddle) scene.Node {
	c := sideColors[side]
	pos := vec.V3{X: p.X, Y: 0.28, Z: p.Z}
	return scene.Group{Children: []scene.Node{
		scene.Draw{
			ID:       firstPaddleID + side,
			Mesh:     "cube",
			Pos:      pos,
			Scale:    scene.Scale(paddleDepth*(1+0.4*p.Flash), 0.5, 2*paddleReach),
			Tint:     c.Scale(0.25),
			Material: &scene.Material{Roughness: scene.Factor(0.6), Emissive: c.Scale(0.45 + 2*p.Flash)},
		},
		scene.Point(pos.Add(vec.V3{Y: 1.5}), c.Scale(30+60*p.Flash), 8),
	}}
}

func (g *Game) ballNodes() []scene.Node {
	// A new ball swells out of nothing while it waits to be served.
	size := clamp(3*(1-g.Wait/serveDelay)-0.5, 0, 1)
	nodes := []scene.Node{
		scene.Draw{
			ID:       ballID,
			Mesh:     "sphere",
			Pos:      g.Ball.Pos,
			Scale:    scene.Uniform(2 * ballRadius * size),
			Material: scene.Glow(ballColor.Scale(2.5)),
		},
		scene.Point(g.Ball.Pos.Add(vec.V3{Y: 0.45}), trailColor.Scale(12*size), 6),
	}
	if g.Wait > 0 {
		return nodes
	}
	return g.Effects.appendTrail(nodes)
}

// 8,192 cubes, each moving in every step.
package main

import (
	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

const count = 8192

type Body struct{ Pos, Velocity vec.V3 }

type Game struct{ Bodies []Body }

func Init() *Game {
	g := &Game{}
	for i := 0; i < count; i++ {
		g.Bodies = append(g.Bodies, Body{
			Pos:      vec.V3{X: float64(i%128 - 64), Z: float64(i/128 - 32)},
			Velocity: vec.Yaw(float64(i)).Rotate(vec.V3{X: 3}),
		})
	}
	return g
}

func (g *Game) Step(in input.State) {
	for i := range g.Bodies {
		body := &g.Bodies[i]
		body.Pos = body.Pos.Add(body.Velocity.Scale(in.Dt))
		if body.Pos.Dot(body.Pos) > 80*80 {
			body.Velocity = body.Velocity.Scale(-1)
		}
	}
}

func (g *Game) View() scene.Scene {
	nodes := make([]scene.Node, 0, count+1)
	nodes = append(nodes, scene.Sun(vec.V3{X: -1, Y: -2, Z: -1}, color.RGB(3, 3, 3)))
	for i := range g.Bodies {
		nodes = append(nodes, scene.Draw{ID: i + 1, Mesh: "cube", Pos: g.Bodies[i].Pos, Tint: color.RGB(1, 0.3, 0.2)})
	}
	return scene.Scene{Camera: scene.Camera{Eye: vec.V3{Y: 80, Z: 90}}, Nodes: nodes}
}

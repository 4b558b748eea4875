// Moving sprites, as in ../love/main.lua.
package main

import (
	"math"

	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

const count = 30000

type Game struct {
	Sprites []scene.Sprite
	Speeds  []vec.V3
	Nodes   []scene.Node
}

func Init() *Game {
	g := &Game{Sprites: make([]scene.Sprite, count)}
	for i := range g.Sprites {
		n := float64(i + 1)
		at := vec.V3{X: 600 * math.Sin(n), Y: 340 * math.Sin(n*1.7)}
		g.Sprites[i] = scene.Sprite{Image: "dot.png", Pos: at, Size: vec.V2{X: 8, Y: 8}}
		g.Speeds = append(g.Speeds, vec.V3{X: math.Cos(n * 3), Y: math.Sin(n * 3)})
		g.Nodes = append(g.Nodes, &g.Sprites[i])
	}
	return g
}

func (g *Game) Step(input.State) {
	for i := range g.Sprites {
		at := &g.Sprites[i].Pos
		*at = at.Add(g.Speeds[i])
		if math.Abs(at.X) > 630 || math.Abs(at.Y) > 350 {
			g.Speeds[i] = g.Speeds[i].Scale(-1)
		}
	}
}

func (g *Game) View() scene.Scene {
	return scene.Scene{Camera: scene.Camera{Height: 720}, Nodes: g.Nodes}
}

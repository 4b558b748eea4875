// A wall of voxels across two chunks, and a triangle. D digs; F redoes a floor on every step.
package main

import (
	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

type Game struct {
	Wall     *scene.Grid
	Triangle *scene.Geometry
	Hit      scene.GridHit
	Turn     int
}

func Init() *Game {
	g := &Game{Wall: scene.NewGrid(128, 32, 8, color.Color{R: 1}, color.Color{G: 1})}
	for i := range 128 * 32 {
		g.Wall.Set(i%128, i/128, 0, 1+i%128/64)
	}
	blue := color.Color{B: 1}
	g.Triangle = scene.NewGeometry([]scene.Vertex{
		{Pos: vec.V3{X: -20}, Color: blue}, {Pos: vec.V3{Y: -30}, Color: blue}, {Pos: vec.V3{X: 20}, Color: blue},
	}, nil)
	return g
}

func (g *Game) Step(in input.State) {
	if in.Pressed(input.D) {
		g.Hit, _ = g.Wall.Raycast(vec.V3{X: 63.5, Y: 16.5, Z: 20}, vec.V3{Z: -1}, 100)
		for i := range 64 {
			g.Wall.Set(g.Hit.X-4+i%8, g.Hit.Y-4+i/8, 0, 0)
		}
	}
	if in.Held(input.F) {
		g.Turn++
		for i := range 128 * 7 {
			g.Wall.Set(i%128, 0, 1+i/128, (i+i/128+g.Turn)%3)
		}
	}
}

func (g *Game) View() scene.Scene {
	return scene.Scene{
		Camera: scene.Camera{Eye: vec.V3{Z: 50}, Height: 72},
		Nodes: []scene.Node{
			scene.AmbientLight{},
			scene.Draw{Voxels: g.Wall, Pos: vec.V3{X: -64}},
			scene.Draw{Geometry: g.Triangle},
		},
	}
}

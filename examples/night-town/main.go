// Night town: 500 lamps in the fog. A and D circle it, W and S climb, and Space toggles the lamps.
package main

import (
	"math"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

type Game struct {
	Angle, Height, Time float64
	Dark                bool
	Buildings, Lamps    []scene.Node
	Nodes               []scene.Node // reused by each View
}

func Init() *Game {
	return &Game{Angle: 0.5, Height: 26, Buildings: buildTown(), Lamps: buildLamps()}
}

func axis(in input.State, less, more input.Key) (value float64) {
	if in.Held(less) {
		value--
	}
	if in.Held(more) {
		value++
	}
	return value
}

func (g *Game) Step(in input.State) {
	g.Time += in.Dt
	g.Angle += (0.03 + 0.6*axis(in, input.A, input.D)) * in.Dt
	g.Height = min(max(g.Height+15*axis(in, input.S, input.W)*in.Dt, 16), 70)
	if in.Pressed(input.Space) {
		g.Dark = !g.Dark
	}
}

// searchlight hangs from an unseen helicopter that circles the middle of town.
func (g *Game) searchlight() scene.SpotLight {
	sin, cos := math.Sincos(0.4 * g.Time)
	light := scene.Spot(vec.V3{X: 10 * cos, Y: 30, Z: 14 + 10*sin}, vec.V3{X: 0.2, Y: -1, Z: 0.2},
		color.RGB(3000, 4200, 6000), 70, 0.2)
	light.Shadow = true
	return light
}

func (g *Game) View() scene.Scene {
	g.Nodes = append(g.Nodes[:0], scene.Group{Children: g.Buildings}, g.searchlight(),
		scene.Sun(vec.V3{X: 0.6, Y: -0.6, Z: -0.2}, color.RGB(0.3, 0.42, 0.8)))
	if !g.Dark {
		g.Nodes = append(g.Nodes, scene.Group{Children: g.Lamps})
	}
	sin, cos := math.Sincos(g.Angle)
	return scene.Scene{
		Camera: scene.Camera{Eye: vec.V3{X: 58 * sin, Y: g.Height, Z: 58 * cos}, Target: vec.V3{Y: -2}},
		Nodes:  g.Nodes,
		Environment: scene.Environment{
			Sky: scene.Sky{
				Top:     color.RGB(0.008, 0.014, 0.05),
				Horizon: color.RGB(0.07, 0.06, 0.13),
				Ground:  color.RGB(0.07, 0.06, 0.13),
			},
			Fog:            scene.Fog{Density: 0.014, Start: 25},
			Bloom:          1.6,
			ShadowDistance: 120,
		},
	}
}

package main

// The picture.

import (
	"pawl/color"
	"pawl/scene"
	"pawl/ui"
	"pawl/vec"
)

var middle = vec.V3{X: side / 2, Y: 8, Z: side / 2}

// View returns what to show.
func (g *Game) View() scene.Scene {
	turn := vec.Yaw(g.Turn)
	nodes := []scene.Node{
		scene.Sun(vec.V3{X: -0.7, Y: -0.8, Z: -0.1}, color.RGB(3.2, 2.9, 2.4)),
		scene.Draw{ID: landID, Voxels: g.Land},
		scene.Draw{
			Mesh:     "plane",
			Pos:      vec.V3{X: middle.X, Y: seaLevel, Z: middle.Z},
			Scale:    scene.Uniform(2000),
			Tint:     color.Hex(0x1f7fb0),
			Material: scene.Plastic(0.35),
		},
	}
	if g.Aiming {
		nodes = append(nodes, scene.Ring(g.Aim.Add(g.Outward.Scale(0.1)), g.Outward, brushRadius, color.RGB(1, 1, 1)))
	}
	return scene.Scene{
		Views: []scene.View{
			{Camera: scene.Camera{Eye: middle.Add(turn.Rotate(vec.V3{Y: 34, Z: 80})), Target: middle}},
			{Camera: scene.Camera{Eye: middle.Add(turn.Rotate(vec.V3{Y: 70, Z: 30})), Target: middle, Height: 112}},
		},
		Nodes:       nodes,
		Pick:        scene.PickAt(g.Pointer),
		Environment: scene.Environment{Sky: scene.Daylight(), Occlusion: 1.5, ShadowDistance: 150},
		UI: ui.Panel(ui.CenterBottom, ui.Label(
			"Left click  dig      Right click  add "+brushes[g.Brush].Name+"      Tab  change      A / D  turn")),
	}
}

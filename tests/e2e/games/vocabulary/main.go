// One of everything that a Scene can hold.
package main

import (
	"math"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/ui"
	"pawl/vec"
)

type Enemy struct {
	Health int
	scene.Draw
}

type Game struct{ Enemy Enemy }

func Init() *Game { return &Game{Enemy{3, scene.Draw{ID: 4, Mesh: "cylinder"}}} }

func (g *Game) Step(input.State) {}

func (g *Game) View() scene.Scene {
	var absent *scene.Draw
	quarter := vec.Quat{}.Slerp(vec.Yaw(math.Pi/2).Mul(vec.Quat{}), 1)
	return scene.Scene{
		Cursor: scene.Locked,
		Nodes: []scene.Node{
			nil,
			absent,
			scene.Draw{ID: 1, Scale: scene.Uniform(0), Tint: color.RGBA(0, 0, 0, 0)},
			&scene.Draw{ID: 2, Mesh: "sph" + "ere", Scale: scene.Scaling{Y: 2}, Tint: color.Color{R: 1}},
			scene.Group{ID: 1, Rot: quarter, Children: []scene.Node{
				scene.Draw{ID: 3, Pos: quarter.Rotate(vec.V3{Z: 1}), Tint: color.Hex(0xff8000), Material: scene.Metal(0)},
				&g.Enemy,
			}},
			scene.Point(vec.V3{Y: 1}, color.RGB(1, 2, 3), 4),
		},
		UI: ui.Layers(
			ui.Panel(ui.RightBottom, ui.Label("né \"x\"\n")),
			nil,
			ui.Box{Width: ui.Percent(50), Height: ui.Grow().Max(90)},
		),
	}
}

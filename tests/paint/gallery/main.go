// Every shape with every brush, and the whole font. Each step rolls the picture further.
package main

import (
	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/shape"
	"pawl/vec"
)

type Gallery struct{ Roll float64 }

func Init() *Gallery { return &Gallery{} }

func (g *Gallery) Step(input.State) { g.Roll += 0.2 }

func brushes() []shape.Brush {
	gold, blue, clear := color.Hex(0xffc030), color.Hex(0x2060ff), color.Hex(0xff3060).Alpha(0.3)
	return []shape.Brush{
		shape.Flat(gold.Alpha(0.7)),
		shape.Span(blue, gold, -20, 20),
		shape.Radial(gold, clear, vec.V2{X: 4}, 4, 26),
		shape.Linear(clear, blue, vec.V2{X: -20, Y: -20}, vec.V2{X: 20, Y: 10}).Stops(0.2, 0.9),
		shape.Ellipse(blue, gold, vec.V2{}, vec.V2{X: 30, Y: 14}, 0.5),
		shape.Glow(color.Hex(0xffffff), gold, clear, vec.V2{}, 2, 26),
	}
}

func shapes(b shape.Brush) []shape.Shape {
	star := shape.Points(0, -26, 15, 21, -25, -8, 25, -8, -15, 21)
	zigzag := shape.Points(-20, 16, -8, -14, 6, 14, 20, -16)
	leaf := shape.MoveTo(-22, 18).QuadTo(-24, -22, 22, -20).CubicTo(26, 20, 0, 4, -4, 22).Close()
	return []shape.Shape{
		shape.Polygon{Points: star, Brush: b},
		shape.Polygon{Points: star, EvenOdd: true, Brush: b},
		shape.Polygon{Points: shape.Points(-22, -22, 22, -20, 12, 0, 22, 22, -20, 22), Brush: b,
			Holes: [][]vec.V2{shape.Points(-12, -10, 4, -8, -6, 12)}},
		shape.Triangles{Points: shape.Points(-22, -20, 22, -14, -14, 22, 22, -14, -14, 22, 20, 18),
			Brush: b},
		shape.Disc{Radius: 24, Clip: shape.Within(-30, -30, 60, 42), Brush: b},
		shape.Rect{X: -22, Y: -18, W: 44, H: 36, Radius: 9, Brush: b},
		shape.Line{Points: zigzag, Width: 8, Cap: shape.SquareCap, Brush: b},
		shape.Line{Points: zigzag, Width: 9, Join: shape.RoundJoin, Cap: shape.RoundCap, Brush: b},
		shape.Fill{Path: leaf, Brush: b},
		shape.Stroke{Path: leaf, Width: 7, Join: shape.BevelJoin, Brush: b},
		shape.Group{Yaw: 2.2, Fade: 0.1, Wash: color.Hex(0x00ff80).Alpha(0.3),
			Children: []shape.Shape{
				shape.Text{Text: "R", Pos: vec.V2{Y: -18}, Size: 36, Width: 7, Align: shape.Center,
					Brush: b},
				shape.Disc{Center: vec.V2{X: 26}, Radius: 7, Brush: b},
			}},
	}
}

func (g *Gallery) View() scene.Scene {
	var all []shape.Shape
	for row, brush := range brushes() {
		for column, each := range shapes(brush) {
			place := shape.At(34.3+57*float64(column), 32.6+56*float64(row))
			all = append(all, shape.Group{Transform: place, Children: []shape.Shape{each}})
		}
	}
	font := ""
	for c := ' '; c <= '~'+1; c++ {
		font += string(c)
		if c%32 == 31 {
			font += "\n"
		}
	}
	night := shape.Linear(color.Hex(0x101830), color.Hex(0x405060), vec.V2{}, vec.V2{Y: 480})
	return scene.Scene{
		Backdrop: []shape.Shape{shape.Rect{X: -500, Y: -500, W: 1640, H: 1480, Brush: night}},
		Shapes:   append(all, shape.Text{Text: font, Pos: vec.V2{X: 16, Y: 365}, Size: 19}),
		Canvas:   shape.Canvas{Size: vec.V2{X: 640, Y: 480}, Roll: g.Roll},
	}
}

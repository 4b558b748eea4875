package main

import (
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

const tilt = 0.17 // how flat a circle on the ground looks

var center = vec.V2{X: 400, Y: 495}

func flat(rgb int) shape.Brush { return shape.Flat(color.Hex(rgb)) }

// level lays shapes on the ground, about a point above the pool's middle.
func level(height float64, shapes ...shape.Shape) shape.Group {
	return shape.Group{Transform: shape.At(center.X, center.Y-height).Scale(1, tilt),
		Children: shapes}
}

var garden = func() shape.Group {
	mist := color.Hex(0x5a6cff)
	shapes := []shape.Shape{
		shape.Rect{W: 800, H: 440, Brush: shape.Linear(color.Hex(0x05061a), color.Hex(0x261c4c),
			vec.V2{}, vec.V2{Y: 430})},
	}
	for i := 0.0; i < 70; i++ {
		star := vec.V2{X: 400 + 400*math.Sin(i*i), Y: 330 * i / 70}
		shapes = append(shapes, shape.Disc{Center: star, Radius: 0.5 + math.Mod(i*0.37, 0.6),
			Brush: flat(0x9aa0d0)})
	}
	for x := -10.0; x < 820; x += 34 {
		top := 385 - math.Abs(x-400)*0.22 - 30*math.Sin(x*x)
		cypress := shape.MoveTo(x-16, 440).QuadTo(x-28, top+50, x, top).QuadTo(x+28, top+50,
			x+16, 440)
		shapes = append(shapes, shape.Fill{Path: cypress, Brush: flat(0x0b0c24)})
	}
	return shape.Group{Children: append(shapes,
		shape.Rect{Y: 425, W: 800, H: 175, Brush: shape.Ellipse(color.Hex(0x2c2c58),
			color.Hex(0x08091a), center, vec.V2{X: 560, Y: 150}, 0)},
		shape.Disc{Center: vec.V2{X: 400, Y: 400}, Radius: 330, Brush: shape.Radial(mist.Alpha(0.2),
			mist.Alpha(0), vec.V2{X: 400, Y: 400}, 0, 330)})}
}()

// pool is the water, with rings that spread from the spout.
func pool(time float64) shape.Group {
	light := color.Hex(0x9fe8ff)
	water := []shape.Shape{shape.Disc{Radius: 352, Brush: shape.Glow(light, color.Hex(0x1f5fae),
		color.Hex(0x10204e), vec.V2{}, 0, 352)}}
	for i := 0.0; i < 4; i++ {
		age := math.Mod(time/3+i/4, 1)
		radius := 40 + 310*age
		water = append(water, shape.Disc{Radius: radius, Brush: shape.Radial(light.Alpha(0),
			light.Alpha(0.3*(1-age)), vec.V2{}, radius-40, radius)})
	}
	spout := shape.MoveTo(-26, 0).QuadTo(-4, -12, -8, -26).QuadTo(-26, -30, -30, -42).
		LineTo(30, -42).
		QuadTo(26, -30, 8, -26).QuadTo(4, -12, 26, 0).QuadTo(0, 8, -26, 0)
	return shape.Group{Children: []shape.Shape{
		level(8, shape.Disc{Radius: 372, Brush: flat(0x565a8c)}), level(0, water...),
		shape.Group{Transform: shape.At(center.X, center.Y), Children: []shape.Shape{
			shape.Fill{Path: spout, Brush: shape.Span(color.Hex(0x2c3060), color.Hex(0xb0bce8),
				-30, 30)}}},
	}}
}

// rim is the near wall of the basin, which hides the lowest drops.
var rim = shape.Group{Transform: shape.At(center.X, center.Y-8), Children: []shape.Shape{
	shape.Fill{Brush: shape.Span(color.Hex(0x14152e), color.Hex(0x3c3f6c), -372, 372),
		Path: shape.MoveTo(-372, 0).CubicTo(-372, 84, 372, 84, 372, 0).LineTo(372, 26).
			CubicTo(372, 114, -372, 114, -372, 26)},
	shape.Fill{Brush: shape.Span(color.Hex(0x565a8c), color.Hex(0x9aa2d4), -372, 372),
		Path: shape.MoveTo(-372, 0).CubicTo(-372, 94, 372, 94, 372, 0).LineTo(352, 4).
			CubicTo(352, 78, -352, 78, -352, 4)},
}}

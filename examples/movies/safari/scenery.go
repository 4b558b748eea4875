package main

import (
	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

// Drawings are in metres from the middle of their foot, with Y down.

func flat(rgb int) shape.Brush { return shape.Flat(color.Hex(rgb)) }

// lit is brighter at the top than at the bottom.
func lit(bright, dark int, top, bottom float64) shape.Brush {
	return shape.Linear(color.Hex(bright), color.Hex(dark), vec.V2{Y: top}, vec.V2{Y: bottom})
}

func group(place shape.Transform, shapes ...shape.Shape) shape.Group {
	return shape.Group{Transform: place, Children: shapes}
}

func disc(x, y, radius float64, brush shape.Brush) shape.Disc {
	return shape.Disc{Center: vec.V2{X: x, Y: y}, Radius: radius, Brush: brush}
}

func box(x, y, w, h, radius float64, brush shape.Brush) shape.Rect {
	return shape.Rect{X: x, Y: y, W: w, H: h, Radius: radius, Brush: brush}
}

func polygon(brush shape.Brush, xy ...float64) shape.Polygon {
	return shape.Polygon{Points: shape.Points(xy...), Brush: brush}
}

func limb(width float64, brush shape.Brush, xy ...float64) shape.Line {
	return shape.Line{Points: shape.Points(xy...), Width: width, Join: shape.RoundJoin,
		Cap: shape.RoundCap, Brush: brush}
}

// blob is a smooth shape that the points pull toward themselves.
func blob(brush shape.Brush, xy ...float64) shape.Fill {
	points := shape.Points(xy...)
	start := points[len(points)-1].Lerp(points[0], 0.5)
	path := shape.MoveTo(start.X, start.Y)
	for i, p := range points {
		end := p.Lerp(points[(i+1)%len(points)], 0.5)
		path.QuadTo(p.X, p.Y, end.X, end.Y)
	}
	return shape.Fill{Path: path, Brush: brush}
}

var dimness = shape.Flat(color.Hex(0x301808).Alpha(0.28))

func shadow(half float64) shape.Fill {
	return blob(dimness, -half, -0.05*half, half, -0.05*half, half, 0.06*half, -half, 0.06*half)
}

func thornTree(bark, bright, dark int) []shape.Shape {
	return []shape.Shape{shadow(4),
		polygon(flat(bark), -0.35, 0, -0.15, -2.4, -1.3, -4, -3, -5.3, -2.7, -5.3, -1.1, -4.25,
			-0.7, -5.8, -0.5, -5.8, -0.85, -4,
			0.1, -2.9, 1.2, -4.4, 1.2, -5.8, 1.4, -5.8, 1.5, -4.6, 3, -5.2, 3.2, -5.1, 1.4, -4.2,
			0.3, -2.3, 0.35, 0),
		blob(flat(dark), -5.4, -4.9, -3.6, -6.1, 0, -6, 3.6, -6, 5.4, -4.7, 2, -4.9, 0, -5.4,
			-2, -5),
		blob(lit(bright, dark, -7, -5.2), -4.9, -5.6, -2.8, -6.6, -1.2, -7.2, 1.6, -7.1, 2.8, -6.5,
			4.8, -5.6, 0, -5.7)}
}

var acacia, feverTree, flameTree = thornTree(0x4a3020, 0x7c9c38, 0x38541f),
	thornTree(0xa89c48, 0xa8c040, 0x54802c), thornTree(0x40281c, 0xf05a28, 0x98301c)

var baobab = []shape.Shape{shadow(3.5),
	polygon(shape.Span(color.Hex(0x5c4030), color.Hex(0x9c7858), -1.5, 1.8), -1.5, 0, -1.25, -1.2,
		-1.2, -3.5, -0.85, -6, -2.2, -7, -3.6, -7.4, -2, -7.4, -0.7, -6.8,
		-1.2, -8.8, -0.7, -8.6, 0.05, -7, 1, -8.9, 1.3, -8.7, 0.8, -6.8, 2.2, -7.5, 3.6, -7.7,
		2.3, -7.1, 0.9, -6, 1.2, -3.5, 1.25, -1.2, 1.55, 0),
	blob(flat(0x55742c), -5, -7.2, -3.4, -8.7, -1.4, -7.4), blob(flat(0x55742c), 1.5, -7.5, 3.4, -9,
		5, -7.4),
	blob(flat(0x6c8c34), -3.2, -8.4, -1, -10, 1.4, -9.9, 3, -8.5)}

var palm = func() []shape.Shape {
	shapes := []shape.Shape{shadow(2), shape.Stroke{Path: shape.MoveTo(0, 0).QuadTo(0, -4, 1, -7.5),
		Width: 0.35, Brush: flat(0x6c5034)}}
	fronds := shape.MoveTo(1, -7.5)
	for _, tip := range shape.Points(-2.4, -6.2, -2, -8.4, -0.2, -9.8, 2.6, -9.6, 4.2, -8,
		4.2, -6) {
		x, y := (1+tip.X)/2, (tip.Y-7.5)/2
		fronds.QuadTo(x, y-1.5, tip.X, tip.Y).QuadTo(x, y-0.3, 1, -7.5)
	}
	return append(shapes, shape.Fill{Path: fronds, Brush: lit(0x68a038, 0x2c5c24, -9.5, -6.5)})
}()

var (
	hill = []shape.Shape{shape.Fill{Path: shape.MoveTo(-75, 1).CubicTo(-35, 0, -30, -15, -5, -14).
		CubicTo(25, -13, 30, 0, 80, 1), Brush: lit(0x8c8c3c, 0xc4a23e, -14, 0)}}
	bush = []shape.Shape{shadow(1.4), blob(lit(0x8c9c3c, 0x445c24, -1.2, 0), -1.4, 0.05, -1, -0.9,
		-0.5, -0.8, 0, -1.5, 0.6, -0.8, 1.1, -0.9, 1.4, 0.05)}
	rocks = []shape.Shape{polygon(flat(0x7c6858), -1.2, 0, -0.9, -0.8, 0, -1.2, 0.7, -0.7,
		1.3, -0.5, 1.6, 0), polygon(flat(0xa89078), -0.9, -0.8, 0, -1.2, 0.7, -0.7, 0.1, -0.45)}
	tuft = []shape.Shape{polygon(flat(0x9a8428), -0.2, 0, -0.42, -0.42, -0.12, -0.14, -0.16, -0.65,
		0, -0.16, 0.14, -0.72, 0.1, -0.14, 0.42, -0.48, 0.2, 0)}

	marker = []shape.Shape{box(-0.06, -0.9, 0.12, 0.9, 0, flat(0xf4f0e4)), box(-0.06, -0.8, 0.12,
		0.16, 0, flat(0xd03020))}
	chevron = []shape.Shape{box(-0.04, -1.1, 0.08, 1.1, 0, flat(0x50484c)),
		box(-0.4, -1.9, 0.8, 0.85, 0.08, flat(0xffc820)),
		polygon(flat(0x201820), -0.25, -1.8, 0, -1.8, 0.28, -1.475, 0, -1.15, -0.25, -1.15,
			0.03, -1.475)}
	tower = []shape.Shape{limb(0.2, flat(0x58402c), -1.8, 0, -1.1, -8, 1.1, -8, 1.8, 0),
		limb(0.1, flat(0x58402c), -1.8, 0, 1.55, -3, -1.3, -5.6, 1.1, -8, -1.1, -8, 1.3, -5.6,
			-1.55, -3, 1.8, 0),
		box(-1.6, -9.1, 3.2, 1.1, 0, flat(0x8c6440)), limb(0.12, flat(0x58402c), -1.4, -9,
			-1.4, -10.4, 1.4, -10.4, 1.4, -9),
		polygon(flat(0xc09848), -2.4, -10.2, 0, -12, 2.4, -10.2)}
	safariTruck = []shape.Shape{shadow(1.5), box(-1, -0.75, 0.36, 0.78, 0.1, flat(0x1c181c)),
		box(0.64, -0.75, 0.36, 0.78, 0.1, flat(0x1c181c)),
		box(-0.92, -2.15, 1.84, 1, 0.15, flat(0xe8dcb8)), box(-0.76, -2, 1.52, 0.55, 0.08,
			lit(0x88b0c8, 0x304858, -2, -1.4)),
		box(-1, -1.38, 2, 0.9, 0.1, lit(0x5c7c44, 0x3c5430, -1.4, -0.5)), box(-1.05, -0.58, 2.1,
			0.13, 0.04, flat(0x302c30)),
		disc(0, -1.02, 0.38, flat(0x242024)), disc(0, -1.02, 0.19, flat(0xc8bc98)),
		box(-0.92, -1.05, 0.16, 0.26, 0.04, flat(0xff3820)), box(0.76, -1.05, 0.16, 0.26, 0.04,
			flat(0xff3820)),
		box(-0.75, -2.5, 0.9, 0.35, 0.08, flat(0xa85c30)), box(0.22, -2.42, 0.5, 0.27, 0.05,
			flat(0x3c6488))}
)

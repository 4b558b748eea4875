package main

import (
	"math"

	"pawl/shape"
	"pawl/vec"
)

// A species faces right. Its legs swing from its hips, and its head nods about its neck.
type species struct {
	Numbers    float64 // animals to a row, where there is a herd
	Hips       []vec.V2
	LegWidth   float64
	Leg        shape.Brush
	Body, Head []shape.Shape
	Neck       vec.V2
	Nod        float64
}

func (s *species) pose(time float64) []shape.Shape {
	shapes := make([]shape.Shape, 0, len(s.Hips)+3)
	shapes = append(shapes, shadow(0.2+1.6*math.Abs(s.Hips[0].X)))
	for i, hip := range s.Hips {
		swing := -0.13 * hip.Y * math.Sin(2.4*time+math.Pi*float64(i)+float64(i/2))
		shapes = append(shapes, shape.Line{Width: s.LegWidth, Brush: s.Leg,
			Points: []vec.V2{hip, {X: hip.X + 0.8*swing, Y: hip.Y / 2}, {X: hip.X + swing}}})
	}
	nod := shape.At(s.Neck.X, s.Neck.Y).Rotate(s.Nod*(0.6+math.Sin(1.1*time))).Move(-s.Neck.X,
		-s.Neck.Y)
	return append(shapes, shape.Group{Children: s.Body}, shape.Group{Transform: nod,
		Children: s.Head})
}

var soot, ivory = flat(0x241c1c), flat(0xf6eedc)

// marks are small polygons with four corners each, painted as one shape.
func marks(brush shape.Brush, corners []vec.V2, places ...float64) shape.Fill {
	path := new(shape.Path)
	for _, at := range shape.Points(places...) {
		path.MoveTo(at.X+corners[0].X, at.Y+corners[0].Y)
		for _, corner := range corners[1:] {
			path.LineTo(at.X+corner.X, at.Y+corner.Y)
		}
	}
	return shape.Fill{Path: path, Brush: brush}
}

var elephant = &species{Numbers: 0.3, Hips: shape.Points(-1.3, -1.8, -0.95, -1.8, 0.55, -1.8,
	0.9, -1.8), LegWidth: 0.55, Leg: flat(0x6c6668),
	Body: []shape.Shape{limb(0.07, flat(0x585254), -1.75, -2.5, -2, -1.9, -2, -1.3),
		blob(lit(0x969092, 0x6c6668, -3.2, -1.4), -1.9, -1.2, -1.9, -3.1, -0.4, -3.15, 1.3, -3.5,
			1.5, -1.3, 0, -1.1)},
	Neck: vec.V2{X: 1.1, Y: -2.6}, Nod: 0.07,
	Head: []shape.Shape{blob(flat(0x8c8688), 0.9, -3.4, 2.3, -3.5, 2.55, -2.3, 2.5, -1.2,
		2.75, -0.75, 2.95, -0.7, 2.7, -0.4, 2.2, -0.9, 2.05, -2, 1, -1.9),
		blob(flat(0x746c72), 1.65, -3.4, 0.4, -3.5, 0.3, -2.4, 1.2, -1.6, 1.6, -2.4),
		blob(ivory, 1.95, -2.25, 2.5, -1.85, 3.3, -2.05, 2.5, -1.65, 1.9, -2.05),
		disc(2.02, -2.72, 0.05, soot)}}

var patch = shape.Points(-0.11, -0.07, 0.05, -0.12, 0.12, 0.05, -0.04, 0.12)
var giraffe = &species{Numbers: 0.35, Hips: shape.Points(-0.75, -2.3, -0.55, -2.3, 0.45, -2.4,
	0.62, -2.4), LegWidth: 0.14, Leg: flat(0xd8a860),
	Body: []shape.Shape{limb(0.05, soot, -0.9, -2.6, -1.1, -2.1, -1.1, -1.6),
		blob(flat(0xe4b05c), -1.05, -1.9, -0.95, -2.85, 0.7, -3.35, 0.95, -2, 0, -1.95),
		marks(flat(0x8c4820), patch, -0.7, -2.5, -0.4, -2.7, -0.42, -2.3, -0.1, -2.5, -0.05, -2.85,
			0.25, -2.65, 0.2, -2.25, 0.55, -2.4)},
	Neck: vec.V2{X: 0.5, Y: -2.8}, Nod: 0.1,
	Head: []shape.Shape{polygon(flat(0xe4b05c), 0.15, -2.95, 1.25, -5.15, 1.48, -4.95, 0.8, -2.55),
		limb(0.06, flat(0x6c3818), 0.2, -3.08, 1.24, -5.1, 1.3, -5.5),
		blob(flat(0xe4b05c), 1.15, -5.35, 1.6, -5.3, 2.15, -4.85, 1.85, -4.8, 1.2, -4.9),
		marks(flat(0x8c4820), patch, 0.55, -3, 0.7, -3.4, 0.86, -3.8, 1.03, -4.2, 1.2, -4.6),
		disc(1.52, -5.14, 0.04, soot)}}

var zebra = &species{Numbers: 0.9, Hips: shape.Points(-0.65, -0.95, -0.5, -0.95, 0.42, -0.95,
	0.55, -0.95), LegWidth: 0.11, Leg: flat(0xd8d2c8),
	Body: []shape.Shape{limb(0.06, soot, -0.8, -1.25, -0.98, -1, -0.98, -0.65),
		box(-0.85, -1.42, 1.6, 0.68, 0.32, ivory),
		marks(soot, shape.Points(-0.05, 0, 0.05, 0, 0.06, 0.3, 0, 0.58), -0.62, -1.39, -0.42, -1.42,
			-0.22, -1.42, -0.02, -1.42, 0.18, -1.42, 0.38, -1.42)},
	Neck: vec.V2{X: 0.5, Y: -1.15}, Nod: 0.4,
	Head: []shape.Shape{polygon(ivory, 0.35, -1.38, 0.92, -1.92, 1.08, -1.88, 1.42, -1.5,
		1.3, -1.38, 0.98, -1.55, 0.72, -0.98),
		limb(0.09, soot, 0.38, -1.42, 0.92, -1.94, 0.97, -2.03), disc(1.35, -1.45, 0.09, soot),
		disc(1.1, -1.73, 0.028, soot),
		marks(soot, shape.Points(0, 0, 0.06, -0.06, 0.2, 0.12, 0.25, 0.28), 0.45, -1.46, 0.6, -1.6,
			0.74, -1.75)}}

var gazelle = &species{Numbers: 0.9, Hips: shape.Points(-0.42, -0.8, -0.33, -0.8, 0.28, -0.8,
	0.37, -0.8), LegWidth: 0.055, Leg: flat(0x9c6030),
	Body: []shape.Shape{box(-0.52, -1, 1, 0.36, 0.18, ivory), box(-0.52, -1.1, 1.02, 0.33, 0.16,
		flat(0xb86c30)), limb(0.05, soot, -0.3, -0.78, 0.3, -0.78)},
	Neck: vec.V2{X: 0.35, Y: -0.92}, Nod: 0.45,
	Head: []shape.Shape{polygon(flat(0xb86c30), 0.25, -1.05, 0.54, -1.48, 0.66, -1.49, 0.88, -1.32,
		0.84, -1.27, 0.62, -1.3, 0.49, -0.88),
		limb(0.03, soot, 0.6, -1.48, 0.5, -1.7, 0.53, -1.9), disc(0.68, -1.41, 0.02, soot)}}

var rhino = &species{Numbers: 0.25, Hips: shape.Points(-1.1, -0.9, -0.8, -0.9, 0.5, -0.9,
	0.8, -0.9), LegWidth: 0.36, Leg: flat(0x686468),
	Body: []shape.Shape{blob(lit(0x98949c, 0x686468, -1.9, -0.6), -1.55, -0.5, -1.55, -1.95,
		-0.2, -1.7, 1.1, -2.1, 1.3, -0.55, 0, -0.4)},
	Neck: vec.V2{X: 0.9, Y: -1.3}, Nod: 0.12,
	Head: []shape.Shape{polygon(ivory, 1.85, -1.1, 2.3, -1.85, 2.15, -0.95),
		polygon(ivory, 1.6, -1.25, 1.8, -1.58, 1.85, -1.1),
		blob(flat(0x86828a), 0.7, -1.9, 1.5, -1.5, 2.3, -1.05, 2.2, -0.55, 0.8, -0.75),
		polygon(flat(0x686468), 1.05, -1.6, 1.05, -2.05, 1.3, -1.55), disc(1.55, -1.15, 0.04,
			soot)}}

var flamingo = &species{Numbers: 1.6, Hips: shape.Points(-0.04, -0.85, 0.05, -0.85), LegWidth: 0.03,
	Leg: flat(0xd85868),
	Body: []shape.Shape{blob(lit(0xffb0b8, 0xf06c88, -1.2, -0.8), -0.6, -0.8, -0.15, -1.25,
		0.35, -1.15, 0.25, -0.75)},
	Neck: vec.V2{X: 0.2, Y: -1}, Nod: 0.35,
	Head: []shape.Shape{shape.Stroke{Path: shape.MoveTo(0.2, -1).CubicTo(0.6, -1.15, 0.05, -1.7,
		0.38, -1.72), Width: 0.07, Brush: flat(0xff90a4)},
		limb(0.045, soot, 0.44, -1.7, 0.53, -1.65, 0.53, -1.57), disc(0.39, -1.71, 0.065,
			flat(0xff90a4))}}

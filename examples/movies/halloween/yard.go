package main

import (
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

var east, south = vec.V3{X: 1}, vec.V3{Z: 1}
var lamplight, shadow = color.Hex(0xffc560), flat(0x0c0918)

func sky(view *shape.View, time float64) shape.Group {
	shapes := []shape.Shape{
		shape.Rect{W: size.X, H: size.Y / 2, Brush: shape.Linear(color.Hex(0x0b0a2a),
			color.Hex(0x5a3470), vec.V2{}, vec.V2{Y: 320})},
		shape.Rect{Y: size.Y / 2, W: size.X, H: size.Y / 2, Brush: shape.Linear(color.Hex(0x1c1a34),
			color.Hex(0x12261f), vec.V2{Y: 300}, vec.V2{Y: 460})},
	}
	for i := 0.0; i < 240; i++ {
		if at, scale := view.Project(vec.V3{X: 900 * math.Sin(2.4*i),
			Y: 130 + math.Mod(i*i*7.3, 640), Z: 900 * math.Cos(2.4*i)}); scale > 0 {
			shapes = append(shapes, disc(at.X, at.Y, 0.9+0.35*math.Sin(3*time+i), flat(0xc8c4f0)))
		}
	}
	moon := []shape.Shape{halo(0, 0, 130, color.Hex(0xfff0c0).Alpha(0.55)),
		disc(0, 0, 40, flat(0xfff3cf)),
		disc(-13, -10, 8, flat(0xeddcae)), disc(14, 12, 11, flat(0xeddcae)),
		disc(12, -19, 4.5, flat(0xeddcae))}
	for i := 0.0; i < 5; i++ {
		flap := 5 * math.Sin(13*time+2*i)
		wings := polygon(shadow, 0, -2, 4, -3, 11, flap-2, 6, 1+flap/3, 0, 3, -6, 1+flap/3, -11,
			flap-2, -4, -3)
		moon = append(moon, group(shape.At(75*math.Sin(0.5*time+1.3*i),
			30*math.Cos(0.8*time+2.1*i)), wings))
	}
	return shape.Group{Children: append(shapes, view.Figure(vec.V3{X: -190, Y: 150, Z: -360},
		moon...))}
}

// branches grows a bare tree.
func branches(from, way vec.V2, width float64, shapes []shape.Shape) []shape.Shape {
	to := from.Add(way)
	shapes = append(shapes, limb(width, shadow, from.X, from.Y, to.X, to.Y))
	if width < 0.06 {
		return shapes
	}
	bend := 0.25 * math.Sin(9*to.X+5*to.Y)
	shapes = branches(to, way.Rotate(bend+0.5).Scale(0.74), 0.6*width, shapes)
	return branches(to, way.Rotate(bend-0.45).Scale(0.7), 0.62*width, shapes)
}

var tree = branches(vec.V2{}, vec.V2{X: 0.15, Y: -2.3}, 0.42, nil)

var cottage = []shape.Shape{polygon(flat(0x15112a), -3.5, 0, -3.5, -3, -4, -3, 0, -6, 1.6, -4.8,
	1.6, -6, 2.3, -6, 2.3, -4.3, 4, -3, 3.5, -3, 3.5, 0),
	shape.Rect{X: -2.3, Y: -2.3, W: 1, H: 1.2, Brush: flat(0xe09a40)}, shape.Rect{X: 1.2, Y: -2.3,
		W: 1, H: 1.2, Brush: flat(0xb8743a)}}

var grave = []shape.Shape{shape.Fill{Path: shape.MoveTo(-0.3, 0).LineTo(-0.3, -0.6).
	CubicTo(-0.3, -1, 0.3, -1, 0.3, -0.6).LineTo(0.3, 0), Brush: flat(0x4c4a68)},
	shape.Text{Text: "RIP", Pos: vec.V2{Y: -0.62}, Size: 0.14, Align: shape.Center,
		Brush: flat(0x24223a)}}

func (s *stage) street(time float64) {
	s.lay(flat(0x1a1826), -200, 2.4, 200, 10)
	s.lay(flat(0x34304a), -200, 0.3, 200, 2.4)
	for x := -30.0; x < 30; x += 4 {
		s.lay(flat(0x6c6450), x, 6.1, x+1.8, 6.25)
	}
	for z := -12.5; z < 0; z += 0.8 {
		skew := 0.06 * math.Sin(7*z)
		s.lay(flat(0x45405c), skew-0.75, z, skew+0.75, z+0.7)
	}
	for i := -5.0; i <= 5; i++ {
		s.stand(vec.V3{X: 11*i + 3, Z: 25 + 2*math.Sin(5*i)}, cottage...)
		s.stand(vec.V3{X: 9*i + 7*math.Copysign(1, i), Z: -15 + 3*math.Sin(3*i)}, tree...)
	}
	for i := 0.0; i < 6; i++ {
		s.stand(vec.V3{X: (3.6 + 0.6*math.Sin(4*i)) * (1 - 2*math.Mod(i, 2)), Z: -3 - 1.4*i},
			group(shape.At(0, 0.03).Rotate(0.15*math.Sin(5*i)), grave...))
	}
	s.stand(vec.V3{X: -6, Z: 12}, tree...)
	s.streetLight(vec.V3{X: -2.3, Z: 1.3}, 0.85+0.15*math.Sin(23*time)*math.Sin(3.1*time))
	s.streetLight(vec.V3{X: 2.6, Z: 10.5}, 1)
}

func (s *stage) streetLight(at vec.V3, glow float64) {
	s.ground = append(s.ground, s.Figure(at, group(shape.At(0.5, 0).Scale(1, 0.16),
		halo(0, 0, 2.6, lamplight.Alpha(0.5*glow)))))
	s.stand(at,
		shape.Polygon{Points: shape.Points(0.45, -3.2, 0.75, -3.2, 2.2, 0, -1, 0),
			Brush: shape.Linear(lamplight.Alpha(0.25*glow), lamplight.Alpha(0), vec.V2{Y: -3.2},
				vec.V2{})},
		shape.Stroke{Path: shape.MoveTo(0, 0).LineTo(0, -3.3).CubicTo(0, -3.9, 0.6, -3.9,
			0.6, -3.45), Width: 0.08, Brush: shadow},
		limb(0.17, shadow, 0, -0.05, 0, -0.6), halo(0.6, -3.25, 1.4, lamplight.Alpha(0.9*glow)),
		polygon(flat(0xfff2c8), 0.44, -3.4, 0.76, -3.4, 0.7, -3.1, 0.5, -3.1),
		polygon(shadow, 0.36, -3.38, 0.6, -3.56, 0.84, -3.38))
}

func (s *stage) fence() {
	paint, rail := flat(0x7a7298), flat(0x4a4466)
	pickets := func(origin, along vec.V3, count int) {
		for i := range count {
			at := origin.Add(along.Scale(0.3 * float64(i)))
			top, lean := 1.05+0.07*math.Sin(9*at.X+5*at.Z), 0.03*math.Sin(17*at.X+11*at.Z)
			s.add(at, s.upright(rail, at, along, -0.16, 0.28, 0.16, 0.28, 0.16, 0.36, -0.16, 0.36),
				s.upright(rail, at, along, -0.16, 0.7, 0.16, 0.7, 0.16, 0.78, -0.16, 0.78),
				s.upright(paint, at, along, -0.07, 0, 0.07, 0, lean+0.07, top-0.13, lean, top,
					lean-0.07, top-0.13))
		}
	}
	for _, side := range []float64{-1, 1} {
		pickets(east.Scale(1.4*side), east.Scale(side), 15)
		pickets(vec.V3{X: 5.7 * side, Z: -0.2}, south.Scale(-1), 41)
		s.stand(east.Scale(1.15*side), shape.Rect{X: -0.1, Y: -1.35, W: 0.2, H: 1.35, Brush: paint},
			disc(0, -1.44, 0.12, paint))
	}
}

// house has a door that opens from 0 to 1, and someone who comes up the hall from 0 to 1.
func (s *stage) house(open float64, someone shape.Shape, near float64) {
	front := vec.V3{Z: -12.5}
	wall := func(brush shape.Brush, xy ...float64) shape.Polygon {
		return s.upright(brush, front, east, xy...)
	}
	box := func(brush shape.Brush, x, y, w, h float64) shape.Polygon {
		return wall(brush, x, y, x+w, y, x+w, y+h, x, y+h)
	}
	siding, trim, lit := flat(0x30264a), flat(0x171128), flat(0xffb347)
	shapes := []shape.Shape{box(trim, -2.9, 4, 0.6, 2.9), wall(siding, 2.2, 0, 4.2, 0, 4.3, 6,
		2.2, 6),
		wall(trim, 1.8, 5.9, 3.4, 9.2, 4.7, 5.9), wall(siding, -3.8, 0, 2.6, 0, 2.6, 4, 0, 7.1,
			-3.9, 4)}
	for y := 0.35; y < 3.7; y += 0.35 {
		shapes = append(shapes, box(flat(0x281f40), -3.8, y, 8, 0.03))
	}
	shapes = append(shapes, wall(trim, -4.5, 3.3, 0, 6.7, 3, 3.4, 3.1, 3.9, 0, 7.4, -4.6, 3.8))
	for _, w := range shape.Points(-2.8, 1.1, 1.7, 1.1, -0.5, 4, 2.85, 4.2) {
		middle := front.Add(vec.V3{X: w.X + 0.5, Y: w.Y + 0.65})
		shapes = append(shapes, s.Figure(middle, halo(0, 0, 1.5,
			lamplight.Alpha(0.35))),
			box(trim, w.X-0.1, w.Y-0.1, 1.2, 1.5), box(lit, w.X, w.Y, 1, 1.3),
			box(trim, w.X+0.47, w.Y, 0.06, 1.3), box(trim, w.X, w.Y+0.7, 1, 0.06))
	}
	shapes = append(shapes, box(trim, -0.8, 0, 1.6, 2.55))

	hinge, swing := front.Add(east.Scale(-0.65)), vec.V3{X: math.Cos(1.66 * open),
		Z: -math.Sin(1.66 * open)}
	if open > 0 {
		glare := color.Hex(0x9dff6a)
		middle, scale := s.Project(front.Add(vec.V3{Y: 1.2}))
		hall := shape.Glow(color.Hex(0xf4ffc8), glare, color.Hex(0x1f7a40), middle, 0, 1.6*scale)
		shapes = append(shapes, box(hall, -0.65, 0, 1.3, 2.4),
			s.Figure(front.Add(vec.V3{X: 0.05, Z: 2.4*near - 2.5}), someone))
		s.ground = append(s.ground, s.Polygon(shape.Radial(glare.Alpha(0.55*open), glare.Alpha(0),
			middle, scale, 2.6*scale),
			hinge, front.Add(east.Scale(0.65)), vec.V3{X: 1.7, Z: -8.5}, vec.V3{X: -1.7, Z: -8.5}))
	}
	s.add(front, append(shapes, s.upright(flat(0x5a2430), hinge, swing, 0, 0, 1.3, 0, 1.3, 2.4,
		0, 2.4),
		s.upright(flat(0x451a26), hinge, swing, 0.2, 1.25, 1.1, 1.25, 1.1, 2.2, 0.2, 2.2),
		s.upright(flat(0x451a26), hinge, swing, 0.2, 0.2, 1.1, 0.2, 1.1, 0.95, 0.2, 0.95),
		s.Figure(hinge.Add(swing.Scale(1.17)), disc(0, -1.1, 0.045, lit)))...)
}

// Package shape describes 2D pictures: a list of shapes, painted back to front, each with a Brush.
// Lengths are pixels from the top left with Y down, so angles turn clockwise.
package shape

import (
	"pawl/color"
	"pawl/vec"
)

// Points returns the points of pairs of numbers: x, y, x, y and so on.
func Points(xy ...float64) []vec.V2 {
	if len(xy)%2 != 0 {
		panic("shape.Points needs an x and a y for each point")
	}
	points := make([]vec.V2, len(xy)/2)
	for i := range points {
		points[i] = vec.V2{X: xy[2*i], Y: xy[2*i+1]}
	}
	return points
}

// Within returns the Clip of a rectangle. One with no area hides everything.
func Within(x, y, w, h float64) Clip { return Clip{x, y, w, h, true} }

// Flat returns a Brush of one colour.
func Flat(c color.Color) Brush { return Brush{mode: modeFlat, set: true, first: ink(c)} }

// Span returns a Brush that is edge at x0 and x1, and middle half way between.
func Span(edge, middle color.Color, x0, x1 float64) Brush {
	ends := ink(edge)
	return Brush{modeSpan, true, ends, ink(middle), ends, vec.V2{X: x0}, vec.V2{X: x1 - x0}, 0,
		0, 1}
}

// Radial returns a Brush that is inner within r0 of a centre, and outer beyond r1.
func Radial(inner, outer color.Color, center vec.V2, r0, r1 float64) Brush {
	return Brush{modeRadial, true, ink(inner), 0, ink(outer), center, vec.V2{X: r0, Y: r1}, 0, 0, 1}
}

// Linear returns a Brush that is first at start, and last at end.
func Linear(first, last color.Color, start, end vec.V2) Brush {
	return Brush{modeLinear, true, ink(first), 0, ink(last), start, end.Sub(start), 0, 0, 1}
}

// Ellipse returns a Brush that is inner at a centre, and outer beyond an ellipse turned by angle.
func Ellipse(inner, outer color.Color, center, radii vec.V2, angle float64) Brush {
	return Brush{modeEllipse, true, ink(inner), 0, ink(outer), center, radii, angle, 0, 1}
}

// Glow returns a Radial Brush with a third colour, two fifths of the way from r0 to r1.
func Glow(core, halo, outer color.Color, center vec.V2, r0, r1 float64) Brush {
	return Brush{modeGlow, true, ink(core), ink(halo), ink(outer), center, vec.V2{X: r0, Y: r1}, 0,
		0, 1}
}

// Stops returns the Brush with all of its change between two shares of the way, from 0 to 1. Equal
// shares make a hard edge.
func (b Brush) Stops(from, to float64) Brush {
	b.from, b.to = from, to
	return b
}

func ink(c color.Color) uint32 {
	if c == (color.Color{}) {
		return 0xffffffff
	}
	c = c.Scale(1) // settles the opacity of a literal
	return uint32(encode(c.R, c.G, c.B, c.A))
}

func encode(r, g, b, a float64) int

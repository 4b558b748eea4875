package main

import (
	"cmp"
	"slices"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

// A stage gathers what lies on the ground and what stands on it, to paint from far to near.
type stage struct {
	shape.View
	ground   []shape.Shape
	standing []prop
}

type prop struct {
	depth float64
	shape shape.Shape
}

func flat(rgb int) shape.Brush { return shape.Flat(color.Hex(rgb)) }

func group(place shape.Transform, shapes ...shape.Shape) shape.Group {
	return shape.Group{Transform: place, Children: shapes}
}

func disc(x, y, radius float64, brush shape.Brush) shape.Disc {
	return shape.Disc{Center: vec.V2{X: x, Y: y}, Radius: radius, Brush: brush}
}

func halo(x, y, radius float64, light color.Color) shape.Disc {
	return disc(x, y, radius, shape.Glow(light, light.Alpha(0.3*light.A), light.Alpha(0),
		vec.V2{X: x, Y: y}, 0, radius))
}

func polygon(brush shape.Brush, xy ...float64) shape.Polygon {
	return shape.Polygon{Points: shape.Points(xy...), Brush: brush}
}

func limb(width float64, brush shape.Brush, xy ...float64) shape.Line {
	return shape.Line{Points: shape.Points(xy...), Width: width, Join: shape.RoundJoin,
		Cap: shape.RoundCap, Brush: brush}
}

func (s *stage) add(at vec.V3, shapes ...shape.Shape) {
	s.standing = append(s.standing, prop{s.Depth(at), shape.Group{Children: shapes}})
}

// stand adds a figure, which fades rather than fill the lens.
func (s *stage) stand(at vec.V3, shapes ...shape.Shape) {
	figure := s.Figure(at, shapes...)
	figure.Fade = (0.8 - s.Depth(at)) / (0.8 - shape.Near)
	s.add(at, figure)
}

// lay adds a rectangle to the ground.
func (s *stage) lay(brush shape.Brush, x0, z0, x1, z1 float64) {
	s.ground = append(s.ground, s.Polygon(brush,
		vec.V3{X: x0, Z: z0}, vec.V3{X: x1, Z: z0}, vec.V3{X: x1, Z: z1}, vec.V3{X: x0, Z: z1}))
}

// upright is a polygon on a wall: each point is a distance along it, and a height.
func (s *stage) upright(brush shape.Brush, origin, along vec.V3, xy ...float64) shape.Polygon {
	corners := make([]vec.V3, len(xy)/2)
	for i := range corners {
		corners[i] = origin.Add(along.Scale(xy[2*i])).Add(vec.V3{Y: xy[2*i+1]})
	}
	return s.Polygon(brush, corners...)
}

func (s *stage) shapes() []shape.Shape {
	slices.SortStableFunc(s.standing, func(a, b prop) int { return cmp.Compare(b.depth, a.depth) })
	shapes := s.ground
	for _, p := range s.standing {
		shapes = append(shapes, p.shape)
	}
	return shapes
}

// vignette darkens the corners, and all of the picture as dark goes to 1.
func vignette(dark float64) shape.Rect {
	night := color.Hex(0x020108)
	return shape.Rect{W: size.X, H: size.Y,
		Brush: shape.Radial(night.Alpha(dark), night.Alpha(0.6+0.4*dark), size.Scale(0.5),
			260, 560)}
}

func caption(shown float64) shape.Group {
	return shape.Group{Fade: 1 - shown, Children: []shape.Shape{shape.Text{Text: "Happy Halloween",
		Pos: vec.V2{X: size.X / 2, Y: 500 - 20*shown}, Size: 34, Align: shape.Center,
		Brush: flat(0xff9a2e)}}}
}

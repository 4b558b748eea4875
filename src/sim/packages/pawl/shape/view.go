package shape

import (
	"math"

	"pawl/vec"
)

// Near is the distance in metres within which a View sees nothing.
const Near = 0.35

// A View takes metres to pixels. It is a level camera, so the horizon is half way down.
type View struct {
	eye, right vec.V3
	center     vec.V2
	focal      float64
}

// Look returns a View for a canvas of a size. A heading of 0 looks along -Z, and a greater one
// turns right. A metre that is one metre away spans focal pixels.
func Look(size vec.V2, eye vec.V3, heading, focal float64) View {
	return View{eye, vec.V3{X: math.Cos(heading), Z: math.Sin(heading)}, size.Scale(0.5), focal}
}

// Depth returns how far ahead a point is. It is negative for one behind.
func (v *View) Depth(p vec.V3) float64 {
	return (p.X-v.eye.X)*v.right.Z - (p.Z-v.eye.Z)*v.right.X
}

// Project returns a point's place and the pixels to a metre there, which is 0 if it is not beyond
// Near.
func (v *View) Project(p vec.V3) (at vec.V2, scale float64) {
	depth := v.Depth(p)
	if !(depth > Near) {
		return vec.V2{}, 0
	}
	return v.place(p, depth), v.focal / depth
}

// Cut returns the places of a polygon's corners, less whatever of it is not beyond Near.
func (v *View) Cut(corners ...vec.V3) []vec.V2 {
	if len(corners) == 0 {
		return nil
	}
	points := make([]vec.V2, 0, len(corners)+1)
	from := corners[len(corners)-1]
	was := v.Depth(from)
	for _, to := range corners {
		depth := v.Depth(to)
		if (was > Near) != (depth > Near) {
			points = append(points, v.place(from.Lerp(to, (Near-was)/(depth-was)), Near))
		}
		if depth > Near {
			points = append(points, v.place(to, depth))
		}
		from, was = to, depth
	}
	return points
}

// Polygon returns a polygon in the world, cut at Near.
func (v *View) Polygon(brush Brush, corners ...vec.V3) Polygon {
	return Polygon{Points: v.Cut(corners...), Brush: brush}
}

// Figure returns shapes that are drawn in metres, Y down, about a point of the world. They face the
// camera, and show only if that point is beyond Near.
func (v *View) Figure(at vec.V3, shapes ...Shape) Group {
	origin, scale := v.Project(at)
	if scale == 0 {
		return Group{}
	}
	return Group{Transform: Axes(origin, vec.V2{X: scale}, vec.V2{Y: scale}), Children: shapes}
}

func (v *View) place(p vec.V3, depth float64) vec.V2 {
	scale := v.focal / depth
	across := (p.X-v.eye.X)*v.right.X + (p.Z-v.eye.Z)*v.right.Z
	return vec.V2{X: v.center.X + scale*across, Y: v.center.Y - scale*(p.Y-v.eye.Y)}
}

package shape

import (
	"math"

	"pawl/vec"
)

// Axes returns the Transform that takes the origin to a point, and a unit of X and of Y to vectors.
func Axes(origin, across, down vec.V2) Transform { return Transform{across, down, origin, true} }

// At returns the Transform that puts a figure's origin at a point.
func At(x, y float64) Transform { return Axes(vec.V2{X: x, Y: y}, vec.V2{X: 1}, vec.V2{Y: 1}) }

// Move returns t with the figure first moved along its own axes.
func (t Transform) Move(x, y float64) Transform {
	t = t.settled()
	t.origin = t.Apply(vec.V2{X: x, Y: y})
	return t
}

// Rotate returns t with the figure first turned clockwise about its own origin.
func (t Transform) Rotate(angle float64) Transform {
	t = t.settled()
	sin, cos := math.Sin(angle), math.Cos(angle)
	return Axes(t.origin, t.across.Scale(cos).Add(t.down.Scale(sin)), t.down.Scale(cos).
		Sub(t.across.Scale(sin)))
}

// Scale returns t with the figure first stretched about its own origin. A negative factor mirrors.
func (t Transform) Scale(x, y float64) Transform {
	t = t.settled()
	return Axes(t.origin, t.across.Scale(x), t.down.Scale(y))
}

// Apply returns where t takes a point.
func (t Transform) Apply(p vec.V2) vec.V2 {
	t = t.settled()
	return t.origin.Add(t.across.Scale(p.X)).Add(t.down.Scale(p.Y))
}

func (t Transform) settled() Transform {
	if !t.set {
		return At(0, 0)
	}
	return t
}

// Package vec holds vectors and rotations. Space is right-handed with Y up, in metres and radians.
package vec

import "math"

// Add returns v + w.
func (v V2) Add(w V2) V2 { return V2{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v V2) Sub(w V2) V2 { return V2{v.X - w.X, v.Y - w.Y} }

// Scale returns v times s.
func (v V2) Scale(s float64) V2 { return V2{v.X * s, v.Y * s} }

// Mul multiplies axis by axis.
func (v V2) Mul(w V2) V2 { return V2{v.X * w.X, v.Y * w.Y} }

// Dot returns the dot product.
func (v V2) Dot(w V2) float64 { return v.X*w.X + v.Y*w.Y }

// Len returns the length.
func (v V2) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance to w.
func (v V2) Dist(w V2) float64 { return v.Sub(w).Len() }

// Normalize returns v with length 1. The zero vector stays zero.
func (v V2) Normalize() V2 {
	length := v.Len()
	if length == 0 {
		return v
	}
	return V2{v.X / length, v.Y / length}
}

// Lerp returns v when t is 0, w when t is 1, and a point on their line otherwise.
func (v V2) Lerp(w V2, t float64) V2 { return v.Add(w.Sub(v).Scale(t)) }

// Rotate turns v by an angle, from +X toward +Y.
func (v V2) Rotate(angle float64) V2 {
	sin, cos := math.Sin(angle), math.Cos(angle)
	return V2{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos}
}

// Cross returns the area that v and w span, which is positive if w is turned from v toward +Y.
func (v V2) Cross(w V2) float64 { return v.X*w.Y - v.Y*w.X }

// Reflect returns v bounced off a line whose normal has length 1.
func (v V2) Reflect(normal V2) V2 { return v.Sub(normal.Scale(2 * v.Dot(normal))) }

// Angle returns the way that v points, from +X toward +Y, between -π and π.
func (v V2) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Polar returns the vector of a length that points at an angle, from +X toward +Y.
func Polar(length, angle float64) V2 { return V2{length * math.Cos(angle), length * math.Sin(angle)} }

// V3 returns v as a point in space, in the plane of Sprites.
func (v V2) V3() V3 { return V3{X: v.X, Y: v.Y} }

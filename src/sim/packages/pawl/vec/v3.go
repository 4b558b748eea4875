package vec

import "math"

// Add returns v + w.
func (v V3) Add(w V3) V3 { return V3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v V3) Sub(w V3) V3 { return V3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v times s.
func (v V3) Scale(s float64) V3 { return V3{v.X * s, v.Y * s, v.Z * s} }

// Mul multiplies axis by axis.
func (v V3) Mul(w V3) V3 { return V3{v.X * w.X, v.Y * w.Y, v.Z * w.Z} }

// Dot returns the dot product.
func (v V3) Dot(w V3) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the cross product.
func (v V3) Cross(w V3) V3 {
	return V3{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Len returns the length.
func (v V3) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance to w.
func (v V3) Dist(w V3) float64 { return v.Sub(w).Len() }

// Normalize returns v with length 1. The zero vector stays zero.
func (v V3) Normalize() V3 {
	length := v.Len()
	if length == 0 {
		return v
	}
	return V3{v.X / length, v.Y / length, v.Z / length}
}

// Lerp returns v when t is 0, w when t is 1, and a point on their line otherwise.
func (v V3) Lerp(w V3, t float64) V3 { return v.Add(w.Sub(v).Scale(t)) }

// Reflect returns v bounced off a surface whose normal has length 1.
func (v V3) Reflect(normal V3) V3 { return v.Sub(normal.Scale(2 * v.Dot(normal))) }

// V2 returns v without its Z.
func (v V3) V2() V2 { return V2{v.X, v.Y} }

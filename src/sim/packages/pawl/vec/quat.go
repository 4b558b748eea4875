package vec

import "math"

// AxisAngle returns a turn about an axis, anticlockwise as seen from the axis's tip.
func AxisAngle(axis V3, angle float64) Quat {
	v := axis.Normalize().Scale(math.Sin(angle / 2))
	return Quat{v.X, v.Y, v.Z, math.Cos(angle / 2)}
}

// Pitch returns a turn about +X.
func Pitch(angle float64) Quat { return Quat{X: math.Sin(angle / 2), W: math.Cos(angle / 2)} }

// Yaw returns a turn about +Y.
func Yaw(angle float64) Quat { return Quat{Y: math.Sin(angle / 2), W: math.Cos(angle / 2)} }

// Roll returns a turn about +Z.
func Roll(angle float64) Quat { return Quat{Z: math.Sin(angle / 2), W: math.Cos(angle / 2)} }

// Facing returns the rotation that turns +Z, the front of a glTF model, to point along dir, and
// keeps its +X level. A camera looks along -Z, so give it the opposite.
func Facing(dir V3) Quat {
	return Yaw(math.Atan2(dir.X, dir.Z)).Mul(Pitch(math.Atan2(-dir.Y, math.Hypot(dir.X, dir.Z))))
}

func (q Quat) dot(r Quat) float64 { return q.X*r.X + q.Y*r.Y + q.Z*r.Z + q.W*r.W }

// spelled turns the zero value into the identity that it stands for.
func (q Quat) spelled() Quat {
	if q == (Quat{}) {
		q.W = 1
	}
	return q
}

// Mul returns the rotation that turns by r, then by q.
func (q Quat) Mul(r Quat) Quat {
	q, r = q.spelled(), r.spelled()
	return Quat{
		q.W*r.X + q.X*r.W + q.Y*r.Z - q.Z*r.Y,
		q.W*r.Y - q.X*r.Z + q.Y*r.W + q.Z*r.X,
		q.W*r.Z + q.X*r.Y - q.Y*r.X + q.Z*r.W,
		q.W*r.W - q.X*r.X - q.Y*r.Y - q.Z*r.Z,
	}
}

// Rotate returns v turned by q.
func (q Quat) Rotate(v V3) V3 {
	axis := V3{q.X, q.Y, q.Z}
	twice := axis.Cross(v).Scale(2)
	return v.Add(twice.Scale(q.W)).Add(axis.Cross(twice))
}

// Inverse returns the rotation that undoes q.
func (q Quat) Inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

// Normalize removes the drift that many multiplications leave.
func (q Quat) Normalize() Quat {
	q = q.spelled()
	length := math.Sqrt(q.dot(q))
	return Quat{q.X / length, q.Y / length, q.Z / length, q.W / length}
}

// Slerp turns from q (t is 0) to r (t is 1) at a steady speed, the short way round.
func (q Quat) Slerp(r Quat, t float64) Quat {
	q, r = q.spelled(), r.spelled()
	cos := q.dot(r)
	a, b := 1-t, t
	if math.Abs(cos) < 0.9999 {
		angle := math.Acos(math.Abs(cos))
		a, b = math.Sin(a*angle), math.Sin(b*angle)
	}
	if cos < 0 {
		b = -b
	}
	return Quat{a*q.X + b*r.X, a*q.Y + b*r.Y, a*q.Z + b*r.Z, a*q.W + b*r.W}.Normalize()
}

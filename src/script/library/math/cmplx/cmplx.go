// Package cmplx has functions of complex numbers.
package cmplx

import "math"

// Abs returns the distance of x from zero.
func Abs(x complex128) float64 { return math.Hypot(real(x), imag(x)) }

// Phase returns the angle of x, from -Pi to Pi.
func Phase(x complex128) float64 { return math.Atan2(imag(x), real(x)) }

// Polar returns Abs(x) and Phase(x).
func Polar(x complex128) (r, angle float64) { return Abs(x), Phase(x) }

// Rect returns the number at this distance and angle.
func Rect(r, angle float64) complex128 { return complex(r*math.Cos(angle), r*math.Sin(angle)) }

// Conj returns x mirrored in the real axis.
func Conj(x complex128) complex128 { return complex(real(x), -imag(x)) }

// Inf returns a number with both parts infinite.
func Inf() complex128 { return complex(math.Inf(1), math.Inf(1)) }

// NaN returns a number with both parts NaN.
func NaN() complex128 { return complex(math.NaN(), math.NaN()) }

// IsInf reports whether a part of x is infinite.
func IsInf(x complex128) bool { return math.IsInf(real(x), 0) || math.IsInf(imag(x), 0) }

// IsNaN reports whether a part of x is NaN, and neither is infinite.
func IsNaN(x complex128) bool { return x != x && !IsInf(x) }

// Exp returns e to the power x.
func Exp(x complex128) complex128 {
	if imag(x) == 0 {
		return complex(math.Exp(real(x)), imag(x))
	}
	return Rect(math.Exp(real(x)), imag(x))
}

// Log returns the natural logarithm of x.
func Log(x complex128) complex128 { return complex(math.Log(Abs(x)), Phase(x)) }

// Log10 returns the logarithm of x to base 10.
func Log10(x complex128) complex128 {
	natural := Log(x)
	return complex(math.Log10E*real(natural), math.Log10E*imag(natural))
}

// Pow returns x to the power y.
func Pow(x, y complex128) complex128 {
	if x == 0 {
		if real(y) < 0 && imag(y) != 0 {
			return Inf()
		}
		return complex(math.Pow(0, real(y)), 0)
	}
	size, angle := Polar(x)
	if imag(y) == 0 {
		return Rect(math.Pow(size, real(y)), real(y)*angle)
	}
	return Rect(math.Pow(size, real(y))*math.Exp(-imag(y)*angle), real(y)*angle+imag(y)*math.Log(size))
}

// Sqrt returns the square root of x whose real part is not negative.
func Sqrt(x complex128) complex128 {
	across, up := math.Abs(real(x)), math.Abs(imag(x))
	major, minor := math.Sqrt(across), 0.0
	if math.IsInf(up, 0) {
		return complex(up, imag(x))
	} else if across == 0 {
		major = math.Sqrt(up / 2)
		minor = major
	} else if up != 0 {
		major = 2 * math.Sqrt(math.Hypot(across/8, up/8)+across/8)
		minor = up / 2 / major
	}
	if real(x) < 0 {
		major, minor = minor, major
	}
	return complex(major, math.Copysign(minor, imag(x)))
}

// hyperbolic rounds as Go's does, which is not quite as math.Sinh and math.Cosh do.
func hyperbolic(x float64) (sinh, cosh float64) {
	if math.Abs(x) <= 0.5 {
		return math.Sinh(x), math.Cosh(x)
	}
	power := math.Exp(x)
	return power/2 - 0.5/power, power/2 + 0.5/power
}

// Sin returns the sine of x.
func Sin(x complex128) complex128 {
	sinh, cosh := hyperbolic(imag(x))
	return complex(math.Sin(real(x))*cosh, math.Cos(real(x))*sinh)
}

// Cos returns the cosine of x.
func Cos(x complex128) complex128 {
	sinh, cosh := hyperbolic(imag(x))
	return complex(math.Cos(real(x))*cosh, -math.Sin(real(x))*sinh)
}

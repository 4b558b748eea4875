// Package math has constants and functions of real numbers, which give the same bits everywhere.
package math

// Constants of mathematics.
const (
	E       = 2.71828182845904523536028747135266249775724709369995957496696763
	Pi      = 3.14159265358979323846264338327950288419716939937510582097494459
	Phi     = 1.61803398874989484820458683436563811772030917980576286213544862
	Sqrt2   = 1.41421356237309504880168872420969807856967187537694807317667974
	SqrtE   = 1.64872127070012814684865078781416357165377610071014801157507931
	SqrtPi  = 1.77245385090551602729816748334114518279754945612238712821380779
	SqrtPhi = 1.27201964951406896425242246173749149171560804184009624861664038
	Ln2     = 0.693147180559945309417232121458176568075500134360255254120680009
	Ln10    = 2.30258509299404568401799145468436420760110148862877297603332790
	Log2E   = 1 / Ln2
	Log10E  = 1 / Ln10
)

// The limits of the number types.
const (
	MaxFloat32             = 0x1.fffffep127
	MaxFloat64             = 0x1.fffffffffffffp1023
	SmallestNonzeroFloat32 = 0x1p-149
	SmallestNonzeroFloat64 = 0x1p-1074

	MinInt    = -1 << 63
	MaxInt    = 1<<63 - 1
	MaxUint   = 1<<64 - 1
	MinInt8   = -1 << 7
	MaxInt8   = 1<<7 - 1
	MaxUint8  = 1<<8 - 1
	MinInt16  = -1 << 15
	MaxInt16  = 1<<15 - 1
	MaxUint16 = 1<<16 - 1
	MinInt32  = -1 << 31
	MaxInt32  = 1<<31 - 1
	MaxUint32 = 1<<32 - 1
	MinInt64  = -1 << 63
	MaxInt64  = 1<<63 - 1
	MaxUint64 = 1<<64 - 1
)

// Abs returns x without its sign.
func Abs(x float64) float64

// Sqrt returns the square root of x.
func Sqrt(x float64) float64

// Floor returns the greatest whole number that is at most x.
func Floor(x float64) float64

// Sin returns the sine of x radians.
func Sin(x float64) float64

// Cos returns the cosine of x radians.
func Cos(x float64) float64

// Tan returns the tangent of x radians.
func Tan(x float64) float64

// Asin returns the arcsine of x, in radians.
func Asin(x float64) float64

// Acos returns the arccosine of x, in radians.
func Acos(x float64) float64

// Atan returns the arctangent of x, in radians.
func Atan(x float64) float64

// Exp returns e to the power x.
func Exp(x float64) float64

// Exp2 returns 2 to the power x.
func Exp2(x float64) float64

// Expm1 returns Exp(x) - 1, precisely even near zero.
func Expm1(x float64) float64

// Log returns the natural logarithm of x.
func Log(x float64) float64

// Log2 returns the logarithm of x to base 2.
func Log2(x float64) float64

// Log10 returns the logarithm of x to base 10.
func Log10(x float64) float64

// Log1p returns Log(1 + x), precisely even near zero.
func Log1p(x float64) float64

// Cbrt returns the cube root of x.
func Cbrt(x float64) float64

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64

// Asinh returns the value whose Sinh is x.
func Asinh(x float64) float64

// Acosh returns the value whose Cosh is x.
func Acosh(x float64) float64

// Atanh returns the value whose Tanh is x.
func Atanh(x float64) float64

// Gamma returns the gamma function of x.
func Gamma(x float64) float64

// Erf returns the error function of x.
func Erf(x float64) float64

// Erfc returns 1 - Erf(x), precisely even for a large x.
func Erfc(x float64) float64

// Round returns the whole number nearest x; halves go away from zero.
func Round(x float64) float64

// RoundToEven returns the whole number nearest x; halves go to the even one.
func RoundToEven(x float64) float64

// Trunc returns x without its fraction.
func Trunc(x float64) float64

// Logb returns the binary exponent of x.
func Logb(x float64) float64

// Atan2 returns the angle of the point (x, y), from -Pi to Pi.
func Atan2(y, x float64) float64

// Pow returns x to the power y.
func Pow(x, y float64) float64

// Hypot returns Sqrt(p*p + q*q), without overflow on the way.
func Hypot(p, q float64) float64

// Mod returns what is left of x after whole multiples of y, with the sign of x.
func Mod(x, y float64) float64

// Remainder returns x less the nearest multiple of y.
func Remainder(x, y float64) float64

// Nextafter returns the float64 after x in the direction of y.
func Nextafter(x, y float64) float64

// FMA returns x*y + z, rounded once.
func FMA(x, y, z float64) float64

// Ldexp returns frac times 2 to the power exp.
func Ldexp(frac float64, exp int) float64

// Frexp splits f into a fraction of size from 0.5 up to 1, and a power of 2.
func Frexp(f float64) (frac float64, exp int)

// Float64bits returns the IEEE 754 bits of f.
func Float64bits(f float64) uint64

// Float64frombits returns the number with these IEEE 754 bits.
func Float64frombits(b uint64) float64

// Float32bits returns the IEEE 754 bits of f.
func Float32bits(f float32) uint32

// Float32frombits returns the number with these IEEE 754 bits.
func Float32frombits(b uint32) float32

const signBit = 1 << 63

// NaN returns the value that is not a number.
func NaN() float64 { return Float64frombits(0x7FF8000000000001) }

// Inf returns infinity, which is negative if sign is.
func Inf(sign int) float64 { return Float64frombits(0x7FF<<52 | uint64(sign)&signBit) }

// IsNaN reports whether f is not a number.
func IsNaN(f float64) bool { return f != f }

// IsInf reports whether f is the infinity with this sign, or either one if sign is 0.
func IsInf(f float64, sign int) bool {
	return sign >= 0 && f > MaxFloat64 || sign <= 0 && f < -MaxFloat64
}

// Signbit reports whether x is negative, or negative zero.
func Signbit(x float64) bool { return Float64bits(x)&signBit != 0 }

// Copysign returns f with the sign of sign.
func Copysign(f, sign float64) float64 {
	return Float64frombits(Float64bits(f)&^signBit | Float64bits(sign)&signBit)
}

// Ceil returns the least whole number that is at least x.
func Ceil(x float64) float64 { return -Floor(-x) }

// Modf splits f into a whole number and a fraction, both with the sign of f.
func Modf(f float64) (integer, fractional float64) {
	integer = Trunc(f)
	return integer, Copysign(f-integer, f)
}

// Max returns the larger of x and y.
func Max(x, y float64) float64 {
	if x > y {
		return x
	} else if y > x {
		return y
	}
	return maxOfUnordered(x, y)
}

// Min returns the smaller of x and y.
func Min(x, y float64) float64 {
	if x < y {
		return x
	} else if y < x {
		return y
	}
	return -maxOfUnordered(-x, -y)
}

func maxOfUnordered(x, y float64) float64 {
	if x > MaxFloat64 || y > MaxFloat64 {
		return Inf(1)
	}
	return max(x, y)
}

// Dim returns x - y, or 0 if that is negative.
func Dim(x, y float64) float64 { return max(x-y, 0) }

// Sincos returns Sin(x) and Cos(x).
func Sincos(x float64) (sin, cos float64) { return Sin(x), Cos(x) }

// Ilogb returns the binary exponent of x as an integer.
func Ilogb(x float64) int {
	if x != x {
		return MaxInt32
	}
	return int(min(max(Logb(x), MinInt32), MaxInt32))
}

// Nextafter32 returns the float32 after x in the direction of y.
func Nextafter32(x, y float32) float32 {
	switch {
	case x != x || y != y:
		return float32(NaN())
	case x == y:
		return x
	case x == 0:
		return float32(Copysign(SmallestNonzeroFloat32, float64(y)))
	case (y > x) == (x > 0):
		return Float32frombits(Float32bits(x) + 1)
	}
	return Float32frombits(Float32bits(x) - 1)
}

// Pow10 returns 10 to the power n.
func Pow10(n int) float64

// Lgamma returns the natural logarithm of the size of Gamma(x), and its sign.
func Lgamma(x float64) (lgamma float64, sign int) {
	switch {
	case x != x || IsInf(x, 0):
		return x, 1
	case x <= 0 && x == Floor(x):
		return Inf(1), 1
	case x > 170:
		return (x-0.5)*Log(x) - x + Log(2*Pi)/2 + (1-(1-2/(7*x*x))/(30*x*x))/(12*x), 1
	case x < -169:
		sine := Sin(Pi * Mod(x, 2))
		mirror, _ := Lgamma(1 - x)
		return Log(Pi/Abs(sine)) - mirror, int(Copysign(1, sine))
	}
	gamma := Gamma(x)
	return Log(Abs(gamma)), int(Copysign(1, gamma))
}

// Package random has the game's own generator, and the distributions of both rand packages.
package random

import "math"

func gameSeed() uint64

// StepPCG returns the next state of a PCG generator, and its output.
func StepPCG(high, low uint64) (nextHigh, nextLow, output uint64)

var high, low = gameSeed(), uint64(0x9E3779B97F4A7C15)

// Next draws from the game's generator.
func Next() (output uint64) {
	high, low, output = StepPCG(high, low)
	return output
}

// Integer is any integer type.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// Below draws a number from 0 up to n from the game's generator, or panics with complaint.
func Below[T Integer](n T, complaint string) T {
	if n <= 0 {
		panic(complaint)
	}
	for {
		// A draw from the last, incomplete run of n numbers would favour the small ones.
		draw := Next()
		if rest := draw % uint64(n); draw-rest <= -uint64(n) {
			return T(rest)
		}
	}
}

// A Source draws a position and a layer of a ziggurat together, or a fraction.
type Source interface {
	Point() (position, layer uint32)
	Fraction() float64
}

func layer(isNormal bool, index uint32) (inner uint32, scale, height float32)

// underCurve draws a height in a layer, and reports whether it is below density.
func underCurve[S Source](source S, isNormal bool, index uint32, density float64) bool {
	_, _, bottom := layer(isNormal, index)
	_, _, top := layer(isNormal, index-1)
	return bottom+float32(source.Fraction())*(top-bottom) < float32(density)
}

// Normal draws from the standard normal distribution, by Marsaglia and Tsang's ziggurat.
func Normal[S Source](source S) float64 {
	const tail = 3.442619855899
	for {
		position, index := source.Point()
		inner, scale, _ := layer(true, index)
		x := float64(int32(position)) * float64(scale)
		if min(position, -position) < inner {
			return x
		}
		for index%128 == 0 {
			beyond := -math.Log(source.Fraction()) * (1 / tail)
			if -2*math.Log(source.Fraction()) >= beyond*beyond {
				return math.Copysign(tail+beyond, x)
			}
		}
		if underCurve(source, true, index, math.Exp(-0.5*x*x)) {
			return x
		}
	}
}

// Exponential draws from the exponential distribution of mean 1, in the same way.
func Exponential[S Source](source S) float64 {
	const tail = 7.69711747013104972
	for {
		position, index := source.Point()
		inner, scale, _ := layer(false, index)
		x := float64(position) * float64(scale)
		if position < inner {
			return x
		} else if index%256 == 0 {
			return tail - math.Log(source.Fraction())
		} else if underCurve(source, false, index, math.Exp(-x)) {
			return x
		}
	}
}

// Zipf is a Zipf distribution, prepared for Hörmann and Derflinger's rejection-inversion.
type Zipf struct{ power, shift, start, span, sure float64 }

// NewZipf prepares the distribution of k from 0 to most, in proportion to Pow(shift+k, -power).
func NewZipf(power, shift float64, most uint64) Zipf {
	z := Zipf{power: power, shift: shift}
	z.start = z.area(float64(most) + 0.5)
	z.span = z.area(0.5) - z.weight(0) - z.start
	z.sure = 1 - z.position(z.area(1.5)-z.weight(1))
	return z
}

func (z *Zipf) weight(k float64) float64 { return math.Exp(-z.power * math.Log(z.shift+k)) }

// area is the integral of weight, and position is its inverse.
func (z *Zipf) area(x float64) float64 {
	return math.Exp((1-z.power)*math.Log(z.shift+x)) * (1 / (1 - z.power))
}

func (z *Zipf) position(area float64) float64 {
	return math.Exp(1/(1-z.power)*math.Log((1-z.power)*area)) - z.shift
}

// Draw turns uniform fractions into one number.
func (z *Zipf) Draw(fraction func() float64) uint64 {
	for {
		area := z.start + fraction()*z.span
		x := z.position(area)
		if k := math.Floor(x + 0.5); k-x <= z.sure || area >= z.area(k+0.5)-z.weight(k) {
			return uint64(k)
		}
	}
}

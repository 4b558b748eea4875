// Each function gives Go's bits over seeded arguments.
package main

import (
	"fmt"
	"math"
)

var state uint64 = 1

func draw() float64 {
	state = state*6364136223846793005 + 1442695040888963407
	x := float64(int64(state)) / (1 << 63)
	return math.Ldexp(x, []int{0, 0, 1, 2, 3, 5, 8, 10, -3, -12, -30, -60, 31, 60, 900, -900}[state>>20&15])
}

func mix(sum uint64, x float64) uint64 {
	if x != x {
		x = 1
	}
	return (sum^math.Float64bits(x))*1099511628211 + sum>>32
}

const count = 2000

func main() {
	for i, f := range []func(float64) float64{math.Sin, math.Cos, math.Tan, math.Asin, math.Acos, math.Atan, math.Exp, math.Exp2, math.Expm1, math.Log, math.Log2, math.Log10, math.Log1p, math.Cbrt, math.Sinh, math.Cosh, math.Tanh, math.Asinh, math.Acosh, math.Atanh, math.Gamma, math.Erf, math.Erfc, math.Round, math.RoundToEven, math.Trunc, math.Ceil, math.Floor, math.Logb, math.Sqrt} {
		var sum uint64
		for range count {
			sum = mix(sum, f(draw()))
		}
		fmt.Printf("%d %x\n", i, sum)
	}
	for i, f := range []func(x, y float64) float64{math.Atan2, math.Pow, math.Hypot, math.Mod, math.Remainder, math.Nextafter, math.Dim, func(x, y float64) float64 { return math.Pow(x, math.Floor(y)) }} {
		var sum uint64
		for range count {
			sum = mix(sum, f(draw(), draw()))
		}
		fmt.Printf("%d %x\n", i, sum)
	}
	var sum uint64
	for n := -330; n < 320; n++ {
		sum = mix(sum, math.Pow10(n))
	}
	fmt.Printf("%x\n", sum)
}

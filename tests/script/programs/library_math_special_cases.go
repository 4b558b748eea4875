// Zeros, infinities and NaN.
package main

import (
	"fmt"
	"math"
)

func main() {
	xs := []float64{0, math.Copysign(0, -1), 0.5, -0.5, 1, -1, 2, -3, 2.5, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	results := make([]float64, len(xs))
	for n, f := range []func(float64) float64{math.Sin, math.Cos, math.Tan, math.Asin, math.Acos, math.Atan, math.Exp, math.Exp2, math.Expm1, math.Log, math.Log2, math.Log10, math.Log1p, math.Cbrt, math.Sinh, math.Cosh, math.Tanh, math.Asinh, math.Acosh, math.Atanh, math.Gamma, math.Erf, math.Erfc, math.Round, math.RoundToEven, math.Trunc, math.Ceil, math.Logb, math.Abs} {
		for i, x := range xs {
			results[i] = f(x)
		}
		fmt.Println(n, results)
	}
	for n, f := range []func(x, y float64) float64{math.Atan2, math.Pow, math.Hypot, math.Mod, math.Remainder, math.Max, math.Min, math.Dim, math.Copysign} {
		for _, y := range xs {
			for i, x := range xs {
				results[i] = f(x, y)
			}
			fmt.Println(n, y, results)
		}
	}
}

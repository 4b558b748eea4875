// Constants, and taking floats apart.
package main

import (
	"fmt"
	"math"
)

func main() {
	fmt.Println(math.Pi, math.E, math.Phi, math.Sqrt2, math.SqrtE, math.SqrtPi, math.SqrtPhi, math.Ln2, math.Log2E, math.Ln10, math.Log10E)
	fmt.Println(math.MaxInt, math.MinInt64, math.MaxInt8, math.MinInt16, math.MaxUint32, uint64(math.MaxUint64), math.MaxFloat32, math.SmallestNonzeroFloat32)
	for _, x := range []float64{0, -3.75, 1e-310, 200.5, -180.25, math.Inf(1), math.NaN()} {
		fmt.Println(math.Modf(x))
		fmt.Println(math.Frexp(x))
		fmt.Println(math.Sincos(x))
		fmt.Println(math.Ilogb(x), math.Signbit(x), math.IsInf(x, 1), math.IsNaN(x), math.Ldexp(x, 1<<40), math.FMA(x, 0.1, 1), math.Nextafter32(float32(x), 1), math.Float32bits(float32(x)))
	}
	for _, x := range []float64{0, 0.5, 10, -2.5, 200.5, -180.25, -3} {
		l, sign := math.Lgamma(x)
		fmt.Printf("%.10g %d\n", l, sign)
	}
	fmt.Println(math.Float32frombits(0x40490fdb), math.Float64frombits(1), math.Exp(709.7), math.Exp(-740), math.Log10(1000), math.Log2(8), math.Pow(2, -1074))
}

// Functions of complex numbers.
package main

import (
	"fmt"
	"math"
	"math/cmplx"
)

func main() {
	for _, x := range []complex128{0, -1, 3 + 4i, -2.5 - 0.3i, 2i, 100 + 7i} {
		fmt.Println(cmplx.Abs(x), cmplx.Phase(x), cmplx.Conj(x), cmplx.Sqrt(x), cmplx.Exp(x), cmplx.Log(x), cmplx.Log10(x))
		fmt.Println(cmplx.Pow(x, 2), cmplx.Pow(x, 1-1i), cmplx.Sin(x), cmplx.Cos(x), cmplx.Rect(cmplx.Polar(x)))
	}
	fmt.Println(cmplx.IsNaN(cmplx.NaN()), cmplx.IsInf(cmplx.Inf()), cmplx.Exp(1i*math.Pi))
}

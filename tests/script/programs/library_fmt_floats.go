// Every verb and flag on floats.
package main

import (
	"fmt"
	"math"
)

func main() {
	values := []float64{0, math.Copysign(0, -1), 1, -2.5, 1e6, 123456.789, 1e21, 1e-5, 0.000123, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, flags := range []string{"", "+", "-9", "#", " ", "09", "+09", " 09.1", "9.2", ".0", "#.0", "#.3", ".12"} {
		for _, verb := range "veEfFgGxXbd" {
			f := "%" + flags + string(verb)
			fmt.Printf("%s "+f+" "+f+"\n", f, values, []float32{0.1, 16777216, 1e-45})
		}
	}
	fmt.Println(math.MaxFloat64, math.SmallestNonzeroFloat64, float32(math.MaxFloat32), 100000.0, 2.5e7)
}

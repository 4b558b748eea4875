// Reading and writing floats.
package main

import (
	"fmt"
	"math"
	"strconv"
)

func main() {
	for _, s := range []string{"", "1.5", "-.5e1", "1e", "1e400", "1e39", "1e-400", "0x1.8p1", "1_0.2_5", "1_.0", "inf", "-Infinity", "NaN", "0.1", "5.", "."} {
		fmt.Println(strconv.ParseFloat(s, 64))
		fmt.Println(strconv.ParseFloat(s, 32))
	}
	for _, x := range []float64{0, 2.5, -1234.5678, 1e21, 1.999999, 5e-324, math.Inf(-1)} {
		for _, format := range []byte("eEfgGxXbz") {
			fmt.Println(strconv.FormatFloat(x, format, -1, 64), strconv.FormatFloat(x, format, 0, 64), strconv.FormatFloat(x, format, 3, 32))
		}
	}
	fmt.Println(strconv.FormatComplex(1-2i, 'f', 1, 128), string(strconv.AppendFloat(nil, 0.1, 'g', 20, 64)))
}

// Package math is Groot's. The compiler picks the functions that start with int when every argument
// is one, and takes what is not here from Go's.
package math

import "math"

// Abs drops the sign.
func Abs(x float64) float64 { return math.Abs(x) }
func intAbs(x int) int      { return max(x, -x) }

// Min returns the lesser.
func Min(a, b float64) float64 { return min(a, b) }
func intMin(a, b int) int      { return min(a, b) }

// Max returns the greater.
func Max(a, b float64) float64 { return max(a, b) }
func intMax(a, b int) int      { return max(a, b) }

// Clamp holds v between two bounds.
func Clamp(v, low, high float64) float64 { return min(max(v, low), high) }
func intClamp(v, low, high int) int      { return min(max(v, low), high) }

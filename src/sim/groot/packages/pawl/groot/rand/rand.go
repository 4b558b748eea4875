// Package rand is Groot's, drawn from the game's seed. What it lacks comes from math/rand.
package rand

import "math/rand"

// Float returns a number from 0 up to, but not including, 1.
func Float() float64 { return rand.Float64() }

// Intn returns a whole number below n, or 0 if there is none.
func Intn(n float64) int {
	if !(n >= 1) {
		return 0
	}
	return rand.Intn(int(min(n, 1<<62)))
}

// Keeps a digest of each function that leans on a target's C library or its instructions, so a replay
// that diverges names the function.
package main

import (
	"fmt"
	"math"
	"math/rand"
	"strconv"

	"pawl/input"
	"pawl/scene"
)

type Game struct {
	FMA, Mod, Remainder, Nextafter, Ldexp, Logb, Round, Powers, Angles, Casts, Text uint64
}

func Init() *Game { return &Game{} }

var edges = []float64{0, 0.5, 1, 2.5, 0.49999999999999994, 1 << 52, 1<<52 + 1, 1 << 63,
	math.SmallestNonzeroFloat64, 0x1p-1022, math.MaxFloat64, math.Inf(1), math.NaN()}

func number() float64 {
	sign := float64(rand.Intn(2)*2 - 1)
	switch rand.Intn(4) {
	case 0:
		return sign * edges[rand.Intn(len(edges))]
	case 1:
		return math.Float64frombits(rand.Uint64())
	}
	return sign * rand.Float64() * 20
}

func mix(digest *uint64, values ...float64) {
	for _, value := range values {
		bits := math.Float64bits(value)
		if value != value {
			bits = 1
		}
		*digest = (*digest^bits)*0x9e3779b97f4a7c15 + *digest>>29
	}
}

func (g *Game) Step(in input.State) {
	for range 20 {
		x, y, z := number(), number(), number()
		fraction, exponent := math.Frexp(x)
		mix(&g.FMA, math.FMA(x, y, z), math.FMA(x, y, -x*y))
		mix(&g.Mod, math.Mod(x, y))
		mix(&g.Remainder, math.Remainder(x, y))
		mix(&g.Nextafter, math.Nextafter(x, y))
		mix(&g.Ldexp, fraction, float64(exponent), math.Ldexp(x, rand.Intn(2200)-1100))
		mix(&g.Logb, math.Logb(x))
		mix(&g.Round, math.Round(x), math.RoundToEven(x), math.Trunc(x), math.Floor(x))
		mix(&g.Powers, math.Sqrt(x), math.Exp(x), math.Log(x), math.Pow(x, y), math.Gamma(x))
		mix(&g.Angles, math.Sin(x), math.Tan(x), math.Atan2(x, y), math.Hypot(x, y))
		mix(&g.Casts, float64(int(x)), float64(uint64(x)), float64(int32(x)), float64(float32(x)))
		short, _ := strconv.ParseFloat(fmt.Sprintf("%.9g", x), 64)
		mix(&g.Text, short, float64(len(fmt.Sprint(x))))
	}
}

func (g *Game) View() scene.Scene { return scene.Scene{} }

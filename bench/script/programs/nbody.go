// Gravity between a few bodies, with vectors as struct values.
package main

import (
	"fmt"
	"math"
)

type Vec struct{ X, Y, Z float64 }

func (a Vec) Add(b Vec) Vec       { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec) Sub(b Vec) Vec       { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a Vec) Scale(s float64) Vec { return Vec{a.X * s, a.Y * s, a.Z * s} }
func (a Vec) Dot(b Vec) float64   { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

type Body struct {
	Pos, Vel Vec
	Mass     float64
}

func advance(bodies []Body, dt float64) {
	for i := range bodies {
		a := &bodies[i]
		for j := i + 1; j < len(bodies); j++ {
			b := &bodies[j]
			d := a.Pos.Sub(b.Pos)
			square := d.Dot(d) + 0.01
			pull := dt / (square * math.Sqrt(square))
			a.Vel = a.Vel.Sub(d.Scale(b.Mass * pull))
			b.Vel = b.Vel.Add(d.Scale(a.Mass * pull))
		}
	}
	for i := range bodies {
		b := &bodies[i]
		b.Pos = b.Pos.Add(b.Vel.Scale(dt))
	}
}

func main() {
	bodies := []Body{{Mass: 40}}
	for i := 1.0; i < 8; i++ {
		bodies = append(bodies, Body{Vec{i * 3, i / 4, 0}, Vec{0, 0, math.Sqrt(13 / i)}, 0.01 * i})
	}
	for range 100000 {
		advance(bodies, 0.001)
	}
	fmt.Printf("%.6f\n", bodies[3].Pos.Dot(bodies[3].Pos))
}

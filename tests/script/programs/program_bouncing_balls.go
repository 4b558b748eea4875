package main

import "fmt"

type Vec struct{ X, Y float32 }
type Ball struct{ Position, Velocity Vec }

func (v Vec) Add(w Vec) Vec       { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) Scale(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k)} }
func (b *Ball) Step(dt float32) (bounced bool) {
	b.Velocity = b.Velocity.Add(Vec{Y: -9.8}.Scale(dt))
	b.Position = b.Position.Add(b.Velocity.Scale(dt))
	if bounced = b.Position.Y < 0; bounced {
		b.Position.Y, b.Velocity.Y = 0, b.Velocity.Y*-0.8
	}
	return
}

func main() {
	balls := []Ball{{Vec{0, 1}, Vec{1, 0}}, {Vec{2, 5}, Vec{-0.3, 4}}}
	bounces := 0
	for range 600 {
		for i := range balls {
			if balls[i].Step(1.0 / 60) {
				bounces++
			}
		}
	}
	fmt.Printf("%+v %d\n", balls, bounces)
}

package main

import (
	"math"
	"math/rand"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

const lifetime, gravity, hues, fades = 2.8, 420.0, 48, 8

// A Drop moves in pixels from the middle of the pool, with Y up and Z toward the viewer.
type Drop struct {
	Pos, Speed vec.V3
	Age, Size  float64
	Hue        int
}

// A pattern aims one of many jets at a time. Hues go from 0 to 1 round the colour wheel.
type pattern func(jet int, time float64) (from, speed vec.V3, hue float64)

func around(angle, radius, height float64) vec.V3 {
	return vec.V3{X: radius * math.Cos(angle), Y: height, Z: radius * math.Sin(angle)}
}

var programme = [4]pattern{
	func(jet int, time float64) (vec.V3, vec.V3, float64) { // a plume in three tiers
		tier := float64(jet % 3)
		return vec.V3{Y: 40}, around(rand.Float64()*2*math.Pi, 16+52*tier, 570-115*tier),
			0.5 + 0.07*tier
	},
	func(jet int, time float64) (vec.V3, vec.V3, float64) { // a spiral
		arm := float64(jet%3) / 3
		return vec.V3{Y: 40}, around(3.2*time+2*math.Pi*arm, 105, 520+40*math.Sin(2*time)),
			0.87 + 0.4*arm
	},
	func(jet int, time float64) (vec.V3, vec.V3, float64) { // a crown of arches
		share := float64(jet%12) / 12
		angle := 2*math.Pi*share + 0.2*time
		return around(angle, 290, 0), around(angle, -105, 470+70*math.Sin(2*angle+2*time)), share
	},
	func(jet int, time float64) (vec.V3, vec.V3, float64) { // a swaying fan
		blade := float64(jet%7 - 3)
		return vec.V3{X: 30 * blade}, vec.V3{X: 17*blade + 42*math.Sin(2.2*time),
			Y: 590 - 14*blade*blade}, 0.03 + 0.04*(3-math.Abs(blade))
	},
}

func (d *Drop) launch(aim pattern, jet int, time float64) {
	from, speed, hue := aim(jet, time)
	scatter := vec.V3{X: rand.NormFloat64(), Y: 2 * rand.NormFloat64(), Z: rand.NormFloat64()}
	size := rand.Float64()
	*d = Drop{from, speed.Add(scatter.Scale(5)), 0, 1.3 + 2.7*size*size,
		int(hue*hues+2*rand.Float64()) % hues}
}

// fly reports whether the drop is spent. It skips where it meets the pool.
func (d *Drop) fly(dt float64) bool {
	d.Age += dt
	d.Speed.Y -= gravity * dt
	d.Pos = d.Pos.Add(d.Speed.Scale(dt))
	if d.Pos.Y < 0 {
		d.Pos.Y = 0
		d.Speed = vec.V3{X: 0.3*d.Speed.X + 12*rand.NormFloat64(),
			Y: -0.25 * d.Speed.Y * rand.Float64()}
	}
	return d.Age > lifetime || d.Size == 0 && d.Age >= 0
}

// Making a Brush encodes its colour, so they are made once.
var brushes = func() (all [hues][fades]shape.Brush) {
	for hue := range all {
		wave := func(shift float64) float64 {
			return 0.06 + 0.94*math.Pow(0.5+0.5*math.Cos(2*math.Pi*(float64(hue)/hues-shift)), 2)
		}
		for fade := range all[hue] {
			all[hue][fade] = shape.Flat(color.RGBA(1.3*wave(0), 1.1*wave(1.0/3), 1.5*wave(2.0/3),
				0.8*float64(fade+1)/fades))
		}
	}
	return all
}()

func spray(drops []Drop) shape.Group {
	discs := make([]shape.Disc, len(drops))
	shapes := make([]shape.Shape, len(drops))
	for i := range drops {
		d, disc := &drops[i], &discs[i]
		disc.Center = vec.V2{X: center.X + d.Pos.X, Y: center.Y - d.Pos.Y + tilt*d.Pos.Z}
		disc.Radius = d.Size * (1 + d.Pos.Z/900)
		disc.Brush = brushes[d.Hue][min(max(int((lifetime-d.Age)*16), 0), fades-1)]
		shapes[i] = disc
	}
	return shape.Group{Children: shapes}
}

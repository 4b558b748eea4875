// A sunrise. Space pauses, Up and Down step a frame, and `pawl record -o film.mp4` films it.
package main

import (
	"math"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/shape"
	"pawl/vec"
)

const width, height, length = 960, 540, 10.0

// Film holds the clock. Everything else follows from it.
type Film struct{ Time float64 }

// Init is called once.
func Init() *Film { return &Film{} }

// Step is called for every frame.
func (f *Film) Step(in input.State) { f.Time = math.Mod(f.Time+in.Dt, length) }

// View turns the time into shapes, from the back to the front.
func (f *Film) View() scene.Scene {
	day := math.Sin(math.Pi * f.Time / length)
	sun := vec.V2{X: 180 + 60*f.Time, Y: 380 - 260*day}
	top := color.Hex(0x1d2352).Lerp(color.Hex(0x4d9be6), day)
	low := color.Hex(0xff7a45).Lerp(color.Hex(0xffe9b8), day)
	shapes := []shape.Shape{
		shape.Rect{W: width, H: height, Brush: shape.Linear(top, low, vec.V2{}, vec.V2{Y: 400})},
		shape.Disc{Center: sun, Radius: 150, Brush: shape.Radial(low, low.Alpha(0), sun, 20, 150)},
		shape.Disc{Center: sun, Radius: 42, Brush: shape.Flat(color.Hex(0xfff6d8))},
	}
	for i, hex := range []int{0x6f7fb0, 0x3f6b73, 0x21453c} {
		near := float64(i + 1)
		shapes = append(shapes, hills(300+55*near, 12*near*f.Time+400*near, color.Hex(hex).Scale(0.3+0.7*day)))
	}
	return scene.Scene{Shapes: shapes, Movie: scene.Movie{Length: length}}
}

func hills(level, drift float64, c color.Color) shape.Shape {
	points := shape.Points(width, height, 0, height)
	for x := 0.0; x <= width; x += 8 {
		points = append(points, vec.V2{X: x, Y: level + 26*math.Sin((x+drift)/130) + 11*math.Sin((x+drift)/47)})
	}
	return shape.Polygon{Points: points, Brush: shape.Flat(c)}
}

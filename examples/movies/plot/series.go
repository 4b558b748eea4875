package main

import (
	"fmt"
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

// A trial is the sum of the first few terms of the series.
type trial struct {
	Name   string
	Terms  int
	Color  color.Color
	Points []vec.V2
}

var trials = [4]trial{
	newTrial("1 circle", 1, 0x5aa9ff), newTrial("2 circles", 2, 0x3fe0b0),
	newTrial("5 circles", 5, 0xffc94d), newTrial("16 circles", 16, 0xff6b9a),
}

// arm is the radius of one circle at an angle.
func arm(term int, angle float64) vec.V2 {
	n := float64(2*term + 1)
	return vec.V2{X: math.Cos(n * angle), Y: -math.Sin(n * angle)}.Scale(unit * 4 / (math.Pi * n))
}

func newTrial(name string, terms, rgb int) trial {
	points := make([]vec.V2, 120+30*terms)
	for i := range points {
		share := float64(i) / float64(len(points)-1)
		points[i] = vec.V2{X: left + (right-left)*share, Y: middle}
		for term := range terms {
			points[i].Y += arm(term, share*cycles*2*math.Pi).Y
		}
	}
	return trial{name, terms, color.Hex(rgb), points}
}

// miss is the root of the power in the terms that are left out.
func (t trial) miss() float64 {
	power := 1.0
	for term := range t.Terms {
		power -= math.Pow(arm(term, 0).X/unit, 2) / 2
	}
	return math.Sqrt(power)
}

// curve is drawn up to a share of its length, and dims as it ages.
func curve(t trial, drawn, age float64) shape.Group {
	tint := shape.Span(t.Color.Alpha(0.4), t.Color.Alpha(0.02), -1.3*unit, 1.3*unit)
	area := make([]vec.V2, 0, len(t.Points))
	for i := 0; age < 1 && i < len(t.Points); i++ {
		area = append(area, vec.V2{X: t.Points[i].Y - middle, Y: t.Points[i].X})
	}
	// A Span runs along X, so the area is made on its side and then stood up.
	upright := shape.Axes(vec.V2{Y: middle}, vec.V2{Y: 1}, vec.V2{X: 1})
	return shape.Group{Clip: shape.Within(left, 0, (right-left)*drawn, 540),
		Children: []shape.Shape{
			shape.Group{Transform: upright, Fade: age,
				Children: []shape.Shape{shape.Polygon{Points: area, Brush: tint}}},
			shape.Line{Points: t.Points, Width: 2.6 - 1.4*age, Join: shape.RoundJoin,
				Brush: shape.Flat(t.Color.Alpha(1 - 0.6*age))},
		}}
}

func ring(center vec.V2, radius float64) *shape.Path {
	const k = 0.5523 // makes four cubic curves very nearly a circle
	spoke := vec.V2{X: radius}
	path := shape.MoveTo(center.X+radius, center.Y)
	for range 4 {
		next := vec.V2{X: -spoke.Y, Y: spoke.X}
		a, b, end := center.Add(spoke).Add(next.Scale(k)), center.Add(next).Add(spoke.Scale(k)),
			center.Add(next)
		path.CubicTo(a.X, a.Y, b.X, b.Y, end.X, end.Y)
		spoke = next
	}
	return path.Close()
}

// circles ride on one another, and the last holds the pen.
func circles(t trial, drawn, grown float64) shape.Group {
	var shapes []shape.Shape
	tip := vec.V2{X: 184, Y: middle}
	joints := []vec.V2{tip}
	for term := range t.Terms {
		reach := arm(term, drawn*cycles*2*math.Pi).Scale(0.8 + 0.2*grown)
		shapes = append(shapes, shape.Disc{Center: tip, Radius: reach.Len(),
			Brush: shape.Flat(t.Color.Alpha(0.06))},
			shape.Stroke{Path: ring(tip, reach.Len()), Width: 1.1,
				Brush: shape.Flat(t.Color.Alpha(0.6))})
		tip = tip.Add(reach)
		joints = append(joints, tip)
	}
	pen := vec.V2{X: left + (right-left)*drawn, Y: tip.Y}
	for x := tip.X; x < pen.X; x += 9 {
		shapes = append(shapes, shape.Rect{X: x, Y: tip.Y - 0.5, W: min(4, pen.X-x), H: 1,
			Brush: grey})
	}
	return shape.Group{Fade: 1 - grown, Children: append(shapes,
		shape.Line{Points: joints, Width: 1.8, Join: shape.RoundJoin, Cap: shape.RoundCap,
			Brush: white},
		shape.Disc{Center: tip, Radius: 3.5, Brush: white},
		shape.Disc{Center: pen, Radius: 22, Brush: shape.Glow(color.Hex(0xffffff),
			t.Color.Alpha(0.4), t.Color.Alpha(0), pen, 3, 22)},
		label(fmt.Sprintf("t = %5.2f   y = %5.2f", drawn*cycles*2*math.Pi, (middle-tip.Y)/unit),
			right, 118, shape.Right))}
}

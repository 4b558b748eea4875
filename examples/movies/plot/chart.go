package main

import (
	"fmt"
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

// The chart's place on the page, and the pixels to one unit up it.
const left, right, middle, unit, cycles = 372.0, 912.0, 280.0, 92.0, 2.0

var (
	white = shape.Flat(color.Hex(0xf0f4ff))
	grey  = shape.Flat(color.Hex(0x8c9abc))
	faint = shape.Flat(color.Hex(0xffffff).Alpha(0.09))
	paper = shape.Rect{W: 960, H: 540,
		Brush: shape.Ellipse(color.Hex(0x1a2548), color.Hex(0x090d1e), vec.V2{X: 560, Y: 260},
			vec.V2{X: 720, Y: 440}, 0)}
)

// typed returns as much of a text as a share from 0 to 1.
func typed(text string, share float64) string { return text[:int(share*float64(len(text)))] }

func label(text string, x, y float64, align shape.Align) shape.Text {
	return shape.Text{Text: text, Pos: vec.V2{X: x, Y: y}, Size: 9, Align: align, Brush: grey}
}

func heading(shown float64) shape.Group {
	return shape.Group{Children: []shape.Shape{
		shape.Text{Text: typed("Circles into squares", shown), Pos: vec.V2{X: 44, Y: 38}, Size: 22,
			Brush: white},
		label(typed("y = (4/pi) * (sin t + sin 3t / 3 + sin 5t / 5 + ...)", shown), 46, 80,
			shape.Left),
	}}
}

// axes grow from the origin, and each label appears as they reach it.
func axes(grown float64) shape.Group {
	var shapes []shape.Shape
	width, reach := (right-left)*grown, 1.5*unit*grown
	for y := -1.5; y <= 1.5; y += 0.5 {
		if math.Abs(y)*unit <= reach {
			shapes = append(shapes, shape.Rect{X: left, Y: middle - y*unit, W: width, H: 1,
				Brush: faint},
				label(fmt.Sprintf("%.1f", y), left-10, middle-y*unit-4, shape.Right))
		}
	}
	for i, name := range []string{"0", "pi", "2pi", "3pi", "4pi"} {
		if x := (right - left) * float64(i) / 4; x <= width {
			shapes = append(shapes, shape.Rect{X: left + x, Y: middle - reach, W: 1, H: 2 * reach,
				Brush: faint},
				label(name, left+x, middle+reach+12, shape.Center))
		}
	}
	return shape.Group{Fade: 1 - min(4*grown, 1), Children: append(shapes,
		shape.Rect{X: left, Y: middle, W: width, H: 1, Brush: grey},
		shape.Rect{X: left, Y: middle - reach, W: 1, H: 2 * reach, Brush: grey},
		label("y", left, middle-reach-20, shape.Center), label("t", left+width+10, middle-5,
			shape.Left))}
}

func legend(place int, shown float64) shape.Group {
	t := trials[place]
	return shape.Group{Transform: shape.At(48+222*float64(place), 480), Fade: 1 - shown,
		Children: []shape.Shape{
			shape.Rect{Y: -12, W: 198, H: 44, Radius: 10, Brush: faint},
			shape.Rect{X: 14, Y: 8, W: 24 * shown, H: 4, Radius: 2, Brush: shape.Flat(t.Color)},
			shape.Text{Text: t.Name, Pos: vec.V2{X: 48, Y: -3}, Size: 10, Brush: white},
			label(fmt.Sprintf("rms error %.2f", t.miss()), 48, 15, shape.Left),
		}}
}

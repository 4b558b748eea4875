package main

import (
	"fmt"
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

// The handlebars are in pixels from the middle of the picture's bottom edge.
var handlebars = func() []shape.Shape {
	half := []shape.Shape{
		limb(6, flat(0x38343c), 170, -22, 205, -78, 232, -92),
		box(205, -128, 86, 50, 22, flat(0x201c24)), box(210, -123, 76, 40, 18,
			lit(0x90b8d8, 0xb09858, -112, -92)),
		shape.Stroke{Path: shape.MoveTo(-1, -8).CubicTo(90, -8, 110, -34, 220, -18), Width: 15,
			Brush: lit(0xe0e4ec, 0x585864, -32, -4)},
		limb(5, flat(0xb8bcc8), 190, -32, 230, -42, 305, -28), limb(25, flat(0x201c24), 205, -20,
			320, -2),
	}
	glass := shape.MoveTo(-120, 0).QuadTo(-105, -122, 0, -124).QuadTo(105, -122, 120, 0)
	shapes := []shape.Shape{shape.Fill{Path: glass, Brush: shape.Flat(color.Hex(0xd8f0ff).
		Alpha(0.13))},
		shape.Stroke{Path: glass, Width: 1.5, Brush: shape.Flat(color.Hex(0xffffff).Alpha(0.35))},
		group(shape.At(0, 0), half...), group(shape.At(0, 0).Scale(-1, 1), half...)}
	return append(shapes, disc(0, -30, 52, lit(0xe0e4ec, 0x585864, -80, 0)))
}()

func dial(kilometresAnHour float64) shape.Group {
	at := func(reading, radius float64) vec.V2 {
		return vec.V2{Y: -radius}.Rotate((reading - 80) * math.Pi / 140)
	}
	shapes := []shape.Shape{disc(0, 0, 47, flat(0x16141c))}
	for reading := 0.0; reading <= 160; reading += 20 {
		shapes = append(shapes, shape.Line{Points: []vec.V2{at(reading, 36), at(reading, 43)},
			Width: 2, Brush: ivory})
	}
	return group(shape.At(0, -30), append(shapes,
		shape.Text{Text: fmt.Sprintf("%.0f", kilometresAnHour), Pos: vec.V2{Y: 12}, Size: 10,
			Align: shape.Center, Brush: ivory},
		shape.Line{Points: []vec.V2{{}, at(kilometresAnHour, 38)}, Width: 3, Cap: shape.RoundCap,
			Brush: flat(0xff6030)}, disc(0, 0, 5, ivory))...)
}

// cockpit leans with the rider, so it undoes the roll. It names a leg for its first few seconds.
func cockpit(lean float64, l light, kilometresAnHour float64, leg int,
	seconds float64) shape.Group {
	name := fmt.Sprintf("%d/%d %s", leg+1, len(route), route[leg].Name)
	sign := shape.Group{Fade: 1 - smooth(2*min(seconds, 5-seconds)), Children: []shape.Shape{
		box(24, 22, 13*float64(len(name))+28, 38, 19, shape.Flat(l.Shade.Alpha(0.5))),
		shape.Text{Text: name, Pos: vec.V2{X: 38, Y: 34}, Size: 13, Brush: ivory}}}
	bike := shape.Group{Wash: l.Shade.Alpha(0.75 * l.Dusk), Children: handlebars}
	return group(shape.At(size.X/2, size.Y/2).Rotate(lean).Move(-size.X/2, -size.Y/2), sign,
		group(shape.At(size.X/2, size.Y+4).Rotate(0.12*lean), bike, dial(kilometresAnHour)))
}

// curtain blacks the picture out as dark goes to 1.
func curtain(dark float64) shape.Group {
	return shape.Group{Fade: 1 - dark, Children: []shape.Shape{box(-200, -200, size.X+400,
		size.Y+400, 0, flat(0))}}
}

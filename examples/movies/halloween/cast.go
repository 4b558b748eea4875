package main

import (
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

// Figures are drawn in metres from between their feet, with Y down.

var bone, sheet = flat(0xe8e4d4), shape.Span(color.Hex(0xa8a6d0), color.Hex(0xfaf8ff), -0.4, 0.45)

func footing(radius float64) shape.Group {
	return group(shape.At(0, 0).Scale(1, 0.2),
		disc(0, 0, radius, shape.Flat(color.Hex(0).Alpha(0.35))))
}

// skeleton dances a jig, turned away by yaw.
func skeleton(beat, yaw float64) shape.Group {
	sway, hip := 0.05*math.Sin(beat), -0.72-0.03*math.Cos(2*beat)
	chest := hip - 0.42
	bones := []shape.Shape{limb(0.04, bone, 0, hip, sway, chest-0.08), limb(0.04, bone, sway-0.17,
		chest, sway+0.17, chest),
		polygon(bone, -0.13, hip-0.06, 0.13, hip-0.06, 0.08, hip+0.06, -0.08, hip+0.06)}
	for rib := 1.0; rib <= 4; rib++ {
		x, y, half := sway*(1-rib/6), chest+0.062*rib, 0.165-0.006*rib*rib
		bones = append(bones, shape.Stroke{Path: shape.MoveTo(x-half, y+0.02).QuadTo(x, y-0.04,
			x+half, y+0.02), Width: 0.028, Cap: shape.RoundCap, Brush: bone})
	}
	for _, side := range []float64{-1, 1} {
		kick := max(side*math.Sin(beat), 0)
		knee, foot := vec.V2{X: side * (0.13 + 0.16*kick), Y: -0.37 - 0.2*kick},
			vec.V2{X: side * (0.13 + 0.1*kick), Y: -0.02 - 0.22*kick}
		elbow := vec.V2{X: sway + side*0.34, Y: chest + 0.12 + 0.08*side*math.Sin(beat)}
		hand := elbow.Add(vec.V2{X: side * 0.24}.Rotate(1.2*math.Sin(beat) - 0.3*side))
		bones = append(bones, limb(0.04, bone, side*0.08, hip, knee.X, knee.Y, foot.X, foot.Y,
			foot.X+side*0.11, foot.Y),
			limb(0.032, bone, sway+side*0.17, chest, elbow.X, elbow.Y, hand.X, hand.Y),
			disc(knee.X, knee.Y, 0.036, bone), disc(elbow.X, elbow.Y, 0.03, bone),
			disc(hand.X, hand.Y, 0.04, bone))
	}
	look, jaw := 0.055*math.Sin(yaw), 0.02+0.02*math.Sin(3*beat)
	skull := group(shape.At(1.4*sway*math.Cos(yaw), chest-0.24).Rotate(3*sway),
		disc(0, 0, 0.125, bone),
		shape.Rect{X: look - 0.07, Y: 0.06, W: 0.14, H: 0.075, Radius: 0.02, Brush: bone},
		shape.Rect{X: look - 0.062, Y: 0.125 + jaw, W: 0.124, H: 0.04, Radius: 0.02, Brush: bone},
		disc(look-0.046, 0.005, 0.034, shadow), disc(look+0.046, 0.005, 0.034, shadow),
		disc(1.2*look-0.046, 0.005, 0.011, flat(0xff5030)), disc(1.2*look+0.046, 0.005, 0.011,
			flat(0xff5030)),
		polygon(shadow, look, 0.045, look+0.016, 0.08, look-0.016, 0.08))
	return shape.Group{Children: []shape.Shape{footing(0.35), shape.Group{Yaw: yaw,
		Children: bones}, skull}}
}

func pumpkin(flicker float64) shape.Group {
	fire := flat(0xffe680)
	rind := shape.Radial(color.Hex(0xff8c1e), color.Hex(0xb0400c), vec.V2{Y: -0.17}, 0.05, 0.24)
	return group(shape.At(0, 0), halo(0, -0.15, 0.6, color.Hex(0xff8c1e).
		Alpha(0.45+0.1*math.Sin(flicker))),
		limb(0.04, flat(0x3c5a24), 0, -0.28, 0.03, -0.36), disc(-0.075, -0.15, 0.145, rind),
		disc(0.075, -0.15, 0.145, rind), disc(0, -0.15, 0.155, rind),
		polygon(fire, -0.12, -0.16, -0.04, -0.16, -0.075, -0.23), polygon(fire, 0.12, -0.16,
			0.04, -0.16, 0.075, -0.23),
		polygon(fire, -0.13, -0.115, -0.05, -0.09, 0, -0.115, 0.05, -0.09, 0.13, -0.115,
			0.07, -0.04, 0, -0.06, -0.07, -0.04))
}

// child wears a sheet. At a yaw of 0 we see its back.
func child(stride, leap, yaw float64) shape.Group {
	step, hem := math.Sin(stride), 0.03*math.Sin(2*stride)
	cloth := shape.MoveTo(-0.29, -0.2).CubicTo(-0.2, -0.5, -0.27, -0.98, 0, -0.98).
		CubicTo(0.27, -0.98, 0.2, -0.5, 0.29, -0.2).
		QuadTo(0.2, -0.1+hem, 0.1, -0.19).QuadTo(0, -0.1-hem, -0.1, -0.19).QuadTo(-0.2, -0.1+hem,
		-0.29, -0.2)
	var body []shape.Shape
	for _, side := range []float64{-1, 1} {
		lift := -0.04 - 0.07*max(side*step, 0)
		body = append(body, limb(0.07, flat(0x2c4a9a), 0.08*side, -0.3, 0.08*side, lift),
			limb(0.075, flat(0xd83a3a), 0.07*side, lift, 0.11*side, lift))
	}
	hand := -0.5 - 0.7*leap
	body = append(body, limb(0.09, sheet, -0.12, -0.62, -0.3, hand+0.03*step),
		limb(0.09, sheet, 0.12, -0.62, 0.32, hand),
		shape.Fill{Path: cloth, Brush: sheet},
		group(shape.At(0.34, hand).Rotate(0.25*step), limb(0.012, shadow, -0.07, 0.13, 0, 0,
			0.07, 0.13), group(shape.At(0, 0.28).Scale(0.5, 0.55), pumpkin(stride))))
	if facing := -math.Cos(yaw); facing > 0 {
		body = append(body, shape.Group{Transform: shape.At(0.13*math.Sin(yaw), -0.78).Scale(facing,
			1.3), Children: []shape.Shape{
			disc(-0.07, 0, 0.036, shadow), disc(0.07, 0, 0.036, shadow),
			disc(0, 0.1, 0.042, shadow)}})
	}
	return group(shape.At(0, 0), footing(0.3), group(shape.At(0, -leap-0.015*math.Abs(step)).
		Rotate(0.04*step), body...))
}

// witch raises her arms as menace goes from 0 to 1.
func witch(time, menace float64) shape.Group {
	skin, eyes := flat(0x5c9a3c), color.Hex(0xf0ff70)
	robe := shape.MoveTo(-0.46, 0).QuadTo(-0.2, -0.7, -0.2, -1.36).QuadTo(0, -1.5, 0.2, -1.36).
		QuadTo(0.2, -0.7, 0.48, 0).
		LineTo(0.25, -0.06).LineTo(0.1, 0).LineTo(-0.08, -0.07).LineTo(-0.25, 0)
	hat := shape.MoveTo(-0.42, -1.68).QuadTo(-0.2, -1.76, -0.15, -1.8).QuadTo(-0.08, -2.1,
		0.04, -2.26).LineTo(0.27, -2.14).
		LineTo(0.1, -2.13).QuadTo(0.12, -1.9, 0.17, -1.8).QuadTo(0.3, -1.77, 0.43, -1.73).
		QuadTo(0, -1.64, -0.42, -1.68)
	shapes := []shape.Shape{shape.Fill{Path: robe, Brush: shadow}, polygon(shadow, -0.15, -1.72,
		0.15, -1.72, 0.29, -1.22, -0.3, -1.25)}
	for _, side := range []float64{-1, 1} {
		hand := vec.V2{X: side * (0.33 + 0.17*menace),
			Y: -0.9 - 0.62*menace + 0.02*math.Sin(9*time+side)}
		shapes = append(shapes, polygon(shadow, side*0.15, -1.4, hand.X, hand.Y, hand.X-side*0.04,
			hand.Y+0.4, side*0.15, -1))
		for finger := -1.5; finger < 2; finger++ {
			tip := hand.Add(vec.V2{Y: -0.13}.Rotate(0.4*finger + side*(2.4-2.1*menace)))
			shapes = append(shapes, limb(0.022, skin, hand.X, hand.Y, tip.X, tip.Y))
		}
	}
	grin := shape.MoveTo(-0.07, -1.52).QuadTo(0, -1.49, 0.07, -1.52).QuadTo(0,
		-1.45+0.05*menace*math.Abs(math.Sin(11*time)), -0.07, -1.52)
	return group(shape.At(0, 0).Rotate(0.015*math.Sin(3*time)), append(shapes,
		shape.Fill{Path: shape.MoveTo(-0.12, -1.72).QuadTo(-0.14, -1.48, 0, -1.38).
			QuadTo(0.14, -1.48, 0.12, -1.72), Brush: skin},
		shape.Fill{Path: grin, Brush: shadow}, polygon(flat(0x3c7028), 0, -1.63, 0.05, -1.52,
			-0.02, -1.55),
		halo(-0.05, -1.62, 0.08, eyes), halo(0.05, -1.62, 0.08, eyes), disc(-0.05, -1.62, 0.01,
			shadow), disc(0.05, -1.62, 0.01, shadow),
		shape.Fill{Path: hat, Brush: shadow}, limb(0.04, flat(0x7a34a8), -0.13, -1.81,
			0.15, -1.82))...)
}

// Package color holds linear colours. For a light, the colour is also the intensity, and may
// exceed 1.
package color

import "math"

// RGB returns an opaque colour from linear amounts.
func RGB(r, g, b float64) Color { return Color{r, g, b, 1, true} }

// RGBA returns a colour from linear amounts and an opacity.
func RGBA(r, g, b, a float64) Color { return Color{r, g, b, a, true} }

// Hex returns the opaque colour that CSS and paint programs write as #rrggbb: Hex(0xff8800).
func Hex(rgb int) Color { return RGB(linear(rgb>>16), linear(rgb>>8), linear(rgb)) }

// linear decodes the sRGB byte in the lowest bits.
func linear(bits int) float64 {
	encoded := float64(bits&0xff) / 255
	if encoded <= 0.04045 {
		return encoded / 12.92
	}
	return math.Pow((encoded+0.055)/1.055, 2.4)
}

// opacity is A, except for a literal that omits it.
func (c Color) opacity() float64 {
	if !c.set && c.A == 0 {
		return 1
	}
	return c.A
}

// Scale returns c made s times as bright.
func (c Color) Scale(s float64) Color { return RGBA(c.R*s, c.G*s, c.B*s, c.opacity()) }

// Alpha returns c with another opacity.
func (c Color) Alpha(a float64) Color { return RGBA(c.R, c.G, c.B, a) }

// Lerp returns c when t is 0, d when t is 1, and a mix in between.
func (c Color) Lerp(d Color, t float64) Color {
	s := 1 - t
	return RGBA(c.R*s+d.R*t, c.G*s+d.G*t, c.B*s+d.B*t, c.opacity()*s+d.opacity()*t)
}

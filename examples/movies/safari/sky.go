package main

import (
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

// The light at one time of day.
type light struct {
	Zenith, Horizon, Air, Sun, Shade color.Color
	Dusk                             float64 // how much of Shade is in every colour
	Height                           float64 // of the sun, in pixels
}

func hour(zenith, horizon, air, sun int, dusk, height float64) light {
	return light{color.Hex(zenith), color.Hex(horizon), color.Hex(air), color.Hex(sun),
		color.Hex(0x1c0f24), dusk, height}
}

var day = []light{
	hour(0x3c8cdc, 0xcfe8f0, 0xc4d8d8, 0xfffdf0, 0, 250),
	hour(0x4488d0, 0xf0e6c4, 0xdcd4b4, 0xfff8d8, 0.04, 195),
	hour(0x4a70b4, 0xffcc84, 0xecb884, 0xfff0b0, 0.25, 135),
	hour(0x443c88, 0xff8c40, 0xd87050, 0xffdc80, 0.68, 78),
	hour(0x14143c, 0xd8443c, 0x70304c, 0xff9048, 0.93, 8),
}

// lightAt is the light at a share of the ride.
func lightAt(share float64) light {
	whole, t := math.Modf(min(share, 0.9999) * float64(len(day)-1))
	a, b := day[int(whole)], day[int(whole)+1]
	return light{a.Zenith.Lerp(b.Zenith, t), a.Horizon.Lerp(b.Horizon, t), a.Air.Lerp(b.Air, t),
		a.Sun.Lerp(b.Sun, t),
		a.Shade, a.Dusk + (b.Dusk-a.Dusk)*t, a.Height + (b.Height-a.Height)*t}
}

// ridge is a skyline, in pixels from the horizon straight ahead.
func ridge(height, seed float64) []vec.V2 {
	points := shape.Points(1100, 30, -1100, 30)
	for x := -1100.0; x <= 1100; x += 14 {
		rise := 0.55 + 0.3*math.Sin(x/170+seed) + 0.16*math.Abs(math.Sin(x/67+3*seed))
		rise += 0.05 * math.Sin(x/19+seed)
		points = append(points, vec.V2{X: x, Y: -height * rise})
	}
	return points
}

var farRidge, nearRidge = ridge(52, 4.2), ridge(26, 1)
var volcano = shape.MoveTo(-640, 0).QuadTo(-440, -40, -350, -122).QuadTo(-305, -132, -262, -120).
	QuadTo(-170, -40, 40, 0)
var snow = shape.Points(-350, -122, -328, -126, -300, -127, -262, -120, -234, -97, -262, -104,
	-275, -90, -296, -105, -318, -88, -335, -104, -382, -96)
var cloud = shape.MoveTo(-90, 0).QuadTo(-75, -16, -48, -13).QuadTo(-32, -38, -2, -26).
	QuadTo(24, -36, 40, -16).QuadTo(75, -18, 100, 0).QuadTo(0, 7, -90, 0)

func sky(l light, heading, time float64) shape.Group {
	sun := vec.V2{X: 130, Y: -l.Height}
	shapes := []shape.Shape{
		shape.Rect{X: -1100, Y: -600, W: 2200, H: 610, Brush: shape.Linear(l.Zenith, l.Horizon,
			vec.V2{Y: -310}, vec.V2{Y: -20})},
	}
	starlight := shape.Flat(color.RGBA(1, 1, 1, 3.5*(l.Dusk-0.68)))
	for i := 0.0; i < 160 && l.Dusk > 0.68; i++ {
		shapes = append(shapes, disc(math.Mod(i*i*31.7, 1800)-900, -150-math.Mod(i*97.3, 260),
			0.6+math.Mod(i*0.31, 0.7), starlight))
	}
	shapes = append(shapes,
		shape.Disc{Center: sun, Radius: 230, Clip: shape.Within(-1100, -600, 2200, 600),
			Brush: shape.Glow(l.Sun.Alpha(0.75), l.Sun.Alpha(0.2), l.Sun.Alpha(0), sun, 20, 230)},
		disc(sun.X, sun.Y, 30+20*l.Dusk, shape.Flat(l.Sun)))
	vapour := shape.Linear(l.Sun.Lerp(l.Zenith, l.Dusk).Alpha(0.9), l.Horizon.Alpha(0.65),
		vec.V2{Y: -26}, vec.V2{Y: 4})
	for i := 0.0; i < 11; i++ {
		height := 95 + math.Mod(i*71, 190)
		place := shape.At(math.Mod(i*197+1.5*time, 2100)-1050, -height).Scale(0.5+height/300,
			height/290)
		shapes = append(shapes, group(place, shape.Fill{Path: cloud, Brush: vapour}))
	}
	rock := l.Air.Lerp(l.Zenith, 0.5).Scale(0.72)
	shapes = append(shapes,
		shape.Fill{Path: volcano, Brush: shape.Linear(rock, l.Air.Lerp(rock, 0.3), vec.V2{Y: -110},
			vec.V2{})},
		shape.Polygon{Points: snow, Brush: shape.Flat(l.Sun.Lerp(l.Air, 0.2+0.7*l.Dusk))},
		shape.Polygon{Points: farRidge, Brush: shape.Flat(l.Air.Lerp(rock, 0.6).Scale(0.85))},
		shape.Polygon{Points: nearRidge, Brush: shape.Flat(l.Air.Lerp(rock, 0.3).Scale(0.62))})
	for i := -4.0; i <= 4; i++ {
		flap := 3.5 * math.Sin(6*time+i)
		place := shape.At(math.Mod(26*time+700, 1900)-950-17*math.Abs(i),
			-170+8*i+10*math.Sin(time/3))
		shapes = append(shapes, group(place, limb(1.4, shape.Flat(l.Shade), -7, flap-1, -3, -2, 0,
			0, 3, -2, 7, flap-1)))
	}
	return group(shape.At(size.X/2-heading*focal, size.Y/2), shapes...)
}

package main

import (
	"math"

	"pawl/color"
	"pawl/shape"
	"pawl/vec"
)

var (
	grass, dust = color.Hex(0xc4a23e), color.Hex(0xc07c48)
	asphalt     = color.Hex(0x55505a)
)

// A painter gathers the land from far to near.
type painter struct {
	*shape.View
	light
	shapes []shape.Shape
}

// haze is how much of the air's colour lies between the eye and a distance.
func haze(depth float64) float64 { return 0.62 * depth / (depth + 330) }

// land is painted a slope at a time: the ground and road that face the eye, then what stands on
// them.
func land(view *shape.View, eye vec.V3, l light, truck, time float64) shape.Group {
	p := painter{view, l, make([]shape.Shape, 0, 512)}
	nearest := int(-eye.Z/rowLength) + rowsBehind - 1
	faces := func(i int) bool { // whether the eye is above the ground from row i-1 to row i
		near, far := rows[i-1].Pos, rows[i].Pos
		return eye.Y > near.Y+(far.Y-near.Y)*(near.Z-eye.Z)/rowLength
	}
	p.add(shape.Rect{X: -200, Y: size.Y / 2, W: size.X + 400, H: 40,
		Brush: shape.Flat(p.tint(grass, 700))})
	for far := nearest + rowsInSight; far > nearest; {
		near := far - 1
		for near > nearest && faces(near) == faces(far) {
			near--
		}
		if faces(far) {
			p.ground(near, far)
			p.road(near, far)
		}
		for ; far > near; far-- {
			if int(truck/rowLength)+rowsBehind == far {
				at := placeAt(truck).Pos.Add(vec.V3{X: 1.6, Y: 0.02 * math.Sin(17*time)})
				p.stand(at, prop{Scale: 1, Flip: 1, Sight: 520, Shapes: safariTruck}, 0)
			}
			for i, each := range rows[far].Props {
				p.stand(rows[far].Pos.Add(vec.V3{X: each.Right}), each, time+float64(3*far+i))
			}
		}
	}
	return shape.Group{Children: p.shapes}
}

func (p *painter) add(s shape.Shape) { p.shapes = append(p.shapes, s) }

// tint is a colour as it looks at a distance.
func (p *painter) tint(c color.Color, depth float64) color.Color {
	return c.Lerp(p.Shade, p.Dusk).Lerp(p.Air, 0.8*haze(depth))
}

// fading is a Brush for a colour that lies on the ground between two rows.
func (p *painter) fading(c color.Color, near, far int) shape.Brush {
	for near < far-1 && p.Depth(rows[near].Pos) < 4 {
		near++
	}
	from, to := rows[far].Pos, rows[near].Pos
	top, _ := p.Project(from)
	bottom, _ := p.Project(to)
	return shape.Linear(p.tint(c, max(p.Depth(from), 0)), p.tint(c, max(p.Depth(to), 0)),
		vec.V2{Y: top.Y}, vec.V2{Y: bottom.Y})
}

// ground is fields of a few rows each. Each hangs down behind the next, so that no seam shows.
func (p *painter) ground(near, far int) {
	const wide, fieldRows = 4000.0, 9
	for far > near {
		next := max((far-1)/fieldRows*fieldRows, near)
		a, b := rows[far].Pos, rows[next].Pos
		low := b.Y - 0.3 - 0.03*math.Abs(p.Depth(b))
		shade := grass.Scale(1 + 0.05*math.Sin(2.1*float64((far-1)/fieldRows)))
		p.add(p.Polygon(p.fading(shade, next, far), vec.V3{X: a.X - wide, Y: a.Y, Z: a.Z},
			vec.V3{X: a.X + wide, Y: a.Y, Z: a.Z},
			vec.V3{X: b.X + wide, Y: low - 12, Z: b.Z}, vec.V3{X: b.X + 60, Y: low, Z: b.Z},
			vec.V3{X: b.X - 60, Y: low, Z: b.Z}, vec.V3{X: b.X - wide, Y: low - 12, Z: b.Z}))
		far = next
	}
}

// ribbon lies between two offsets to the right of the road's middle.
func (p *painter) ribbon(brush shape.Brush, near, far int, from, to float64) {
	corners := make([]vec.V3, 2*(far-near+1))
	for i := near; i <= far; i++ {
		at := rows[i].Pos
		corners[i-near] = vec.V3{X: at.X + from, Y: at.Y, Z: at.Z}
		corners[len(corners)-1-(i-near)] = vec.V3{X: at.X + to, Y: at.Y, Z: at.Z}
	}
	p.add(p.Polygon(brush, corners...))
}

func (p *painter) road(near, far int) {
	for i := far; i > near; i-- {
		if rows[i].Pond != 0 {
			p.pond(rows[i].Pos.Add(vec.V3{X: rows[i].Pond}))
		}
	}
	paint := shape.Flat(p.tint(color.Hex(0xf4ead0), 0))
	p.ribbon(p.fading(dust, near, far), near, far, -roadHalf-1.1, roadHalf+1.1)
	p.ribbon(p.fading(asphalt, near, far), near, far, -roadHalf, roadHalf)
	p.ribbon(paint, near, far, -roadHalf+0.2, -roadHalf+0.32)
	p.ribbon(paint, near, far, roadHalf-0.32, roadHalf-0.2)
	paint = shape.Flat(p.tint(color.Hex(0xffd040), 0))
	for i := near; i < min(far, near+60); i++ {
		if i%3 == 0 {
			p.ribbon(paint, i, i+1, -0.08, 0.08)
		}
	}
}

func (p *painter) pond(at vec.V3) {
	shore := make([]vec.V3, 24)
	for i := range shore {
		angle := 2 * math.Pi * float64(i) / float64(len(shore))
		shore[i] = at.Add(vec.V3{X: 16 * math.Cos(angle), Z: 26 * math.Sin(angle)})
	}
	p.add(p.Polygon(shape.Flat(p.Zenith.Lerp(p.Horizon, 0.45)), shore...))
}

func (p *painter) stand(at vec.V3, thing prop, time float64) {
	place, scale := p.Project(at)
	depth := focal / scale
	if scale == 0 || depth > thing.Sight || math.Abs(place.X-size.X/2) > 580+max(8,
		0.6*math.Abs(thing.Right)-50)*scale {
		return
	}
	if thing.Animal != nil {
		thing.Shapes = thing.Animal.pose(time)
		scale *= 1.3 // larger than life, to be seen at speed
	}
	scale *= thing.Scale
	// One Wash does for both the dusk and the air.
	dusk, air := min(1.25*p.Dusk, 0.93), haze(depth)
	wash := 1 - (1-dusk)*(1-air)
	p.add(shape.Group{
		Transform: shape.Axes(place, vec.V2{X: scale * thing.Flip}, vec.V2{Y: scale}),
		Wash:      p.Shade.Lerp(p.Air, air*(1-0.55*dusk)/wash).Alpha(wash),
		Fade:      5*depth/thing.Sight - 4,
		Children:  thing.Shapes,
	})
}

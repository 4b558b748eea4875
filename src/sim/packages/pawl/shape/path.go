package shape

import "pawl/vec"

// MoveTo returns a new Path whose pen is at a point.
func MoveTo(x, y float64) *Path { return new(Path).MoveTo(x, y) }

// MoveTo starts another part of the Path. Like the methods below, it returns p.
func (p *Path) MoveTo(x, y float64) *Path {
	return p.add(segment{verb: verbMove, to: vec.V2{X: x, Y: y}})
}

// LineTo adds a straight line.
func (p *Path) LineTo(x, y float64) *Path {
	return p.add(segment{verb: verbLine, to: vec.V2{X: x, Y: y}})
}

// QuadTo adds a quadratic Bézier curve with a control point.
func (p *Path) QuadTo(cx, cy, x, y float64) *Path {
	control, to := vec.V2{X: cx, Y: cy}, vec.V2{X: x, Y: y}
	return p.add(segment{verbCurve, control.Lerp(p.pen(), 1.0/3), control.Lerp(to, 1.0/3), to})
}

// CubicTo adds a cubic Bézier curve with two control points.
func (p *Path) CubicTo(ax, ay, bx, by, x, y float64) *Path {
	return p.add(segment{verbCurve, vec.V2{X: ax, Y: ay}, vec.V2{X: bx, Y: by}, vec.V2{X: x, Y: y}})
}

// Close joins the pen to the start of this part.
func (p *Path) Close() *Path {
	for i := len(p.segments) - 1; i >= 0; i-- {
		if s := p.segments[i]; s.verb == verbMove || s.verb == verbClose {
			return p.add(segment{verb: verbClose, to: s.to})
		}
	}
	return p.add(segment{verb: verbClose})
}

func (p *Path) add(s segment) *Path {
	p.segments = append(p.segments, s)
	return p
}

func (p *Path) pen() vec.V2 {
	if len(p.segments) == 0 {
		return vec.V2{}
	}
	return p.segments[len(p.segments)-1].to
}

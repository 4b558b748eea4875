package vec

// Contains reports whether a point is within r. Its edges at X and Y count, and the other two do not.
func (r Rect) Contains(p V2) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Overlaps reports whether two rectangles share some area.
func (r Rect) Overlaps(s Rect) bool {
	return max(r.X, s.X) < min(r.X+r.W, s.X+s.W) && max(r.Y, s.Y) < min(r.Y+r.H, s.Y+s.H)
}

// Clamp returns the nearest point to p that is within r or on its edge.
func (r Rect) Clamp(p V2) V2 { return V2{min(max(p.X, r.X), r.X+r.W), min(max(p.Y, r.Y), r.Y+r.H)} }

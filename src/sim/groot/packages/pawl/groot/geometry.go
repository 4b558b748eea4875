package groot

import "math"

func clamp(v, low, high float64) float64 { return math.Min(math.Max(v, low), high) }

// Clamp(v, low, high) holds v between two bounds.
func Clamp(a ...any) float64 {
	if n := arguments(a).number; len(a) >= 3 {
		return clamp(n(0), n(1), n(2))
	}
	return 0
}

// Lerp(from, to, t) goes on past both ends.
func Lerp(a ...any) float64 {
	if n := arguments(a).number; len(a) >= 3 {
		return n(0) + (n(1)-n(0))*n(2)
	}
	return 0
}

// GetDistance2D(x1, y1, x2, y2) is the distance between two points.
func GetDistance2D(a ...any) float64 {
	if n := arguments(a).number; len(a) >= 4 {
		return math.Hypot(n(2)-n(0), n(3)-n(1))
	}
	return 0
}

// RectsOverlap(x1, y1, w1, h1, x2, y2, w2, h2) takes the least corners. Touching does not count.
func RectsOverlap(a ...any) bool {
	n := arguments(a).number
	return len(a) >= 8 && n(0) < n(4)+n(6) && n(4) < n(0)+n(2) && n(1) < n(5)+n(7) && n(5) < n(1)+n(3)
}

func within(x, y, radius float64) bool { return x*x+y*y <= radius*radius }

// CirclesOverlap(x1, y1, r1, x2, y2, r2) counts touching.
func CirclesOverlap(a ...any) bool {
	n := arguments(a).number
	return len(a) >= 6 && within(n(3)-n(0), n(4)-n(1), n(2)+n(5))
}

// CircleHitsRect(cx, cy, r, x, y, w, h) takes the least corner, and counts touching.
func CircleHitsRect(a ...any) bool {
	n := arguments(a).number
	return len(a) >= 7 && within(n(0)-clamp(n(0), n(3), n(3)+n(5)), n(1)-clamp(n(1), n(4), n(4)+n(6)), n(2))
}

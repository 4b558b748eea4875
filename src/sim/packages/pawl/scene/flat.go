package scene

import (
	"pawl/color"
	"pawl/vec"
)

// Cell returns the Frame of a Sprite or a ui.Image in a sheet of equal cells, counted along each row from 0.
func Cell(index, columns int, width, height float64) vec.Rect {
	return vec.Rect{X: float64(index%columns) * width, Y: float64(index/columns) * height, W: width, H: height}
}

// Line returns a Gizmo that joins two points.
func Line(from, to vec.V3, c color.Color) Gizmo {
	return Gizmo{Outline: LineOutline, Pos: from, Dir: to.Sub(from), Color: c}
}

// Arrow returns a Gizmo that points from one place to another.
func Arrow(from, to vec.V3, c color.Color) Gizmo {
	return Gizmo{Outline: ArrowOutline, Pos: from, Dir: to.Sub(from), Color: c}
}

// Box returns a Gizmo of a box's edges. With no depth it is a rectangle.
func Box(center, size vec.V3, c color.Color) Gizmo {
	return Gizmo{Outline: BoxOutline, Pos: center, Scale: Scale(size.X, size.Y, size.Z), Color: c}
}

// Ring returns a Gizmo of a circle that faces along normal.
func Ring(center, normal vec.V3, radius float64, c color.Color) Gizmo {
	return Gizmo{Outline: RingOutline, Pos: center, Dir: normal, Scale: Uniform(2 * radius), Color: c}
}

// Circle returns a Gizmo of a circle among the Sprites.
func Circle(center vec.V3, radius float64, c color.Color) Gizmo {
	return Gizmo{Outline: RingOutline, Flat: true, Pos: center, Scale: Uniform(2 * radius), Color: c}
}

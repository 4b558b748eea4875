// Package gizmos draws debugging marks from anywhere in Step, where the values are at hand.
//
//	func (g *Game) Step(in input.State) {
//		gizmos.Advance(in.Dt)
//		gizmos.Arrow(g.Pos, g.Pos.Add(g.Velocity), gizmos.Yellow)
//		gizmos.Trail("player", g.Pos, 2, gizmos.Blue)
//		if g.WasHit {
//			gizmos.Point(g.Pos, gizmos.Red).For(3)
//		}
//	}
//
// View then adds gizmos.Node() to its Nodes.
package gizmos

import (
	"fmt"
	"slices"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

// Colours that stand out.
var (
	Red    = color.Hex(0xff4d4d)
	Green  = color.Hex(0x4dff7a)
	Blue   = color.Hex(0x4da6ff)
	Yellow = color.Hex(0xffe14d)
)

// Hidden, while it is true, makes Node show nothing.
var Hidden bool

// A Mark shows for one step, unless it is told otherwise.
type Mark struct {
	nodes []scene.Node
	left  float64
}

var (
	marks []*Mark
	tips  = map[string]vec.V3{} // where each trail has reached
)

func add(nodes ...scene.Node) *Mark {
	m := &Mark{nodes: nodes}
	marks = append(marks, m)
	return m
}

// For keeps the Mark for some seconds.
func (m *Mark) For(seconds float64) { m.left = seconds }

// Advance forgets the marks whose time is up. Call it at the start of Step.
func Advance(dt float64) {
	marks = slices.DeleteFunc(marks, func(m *Mark) bool {
		m.left -= dt
		return m.left <= 0
	})
}

// Node returns every mark, for a Scene.
func Node() scene.Node {
	var all scene.Group
	for _, m := range marks {
		if !Hidden {
			all.Children = append(all.Children, m.nodes...)
		}
	}
	return all
}

// Line joins two points.
func Line(from, to vec.V3, c color.Color) *Mark { return add(scene.Line(from, to, c)) }

// Arrow points from one place to another.
func Arrow(from, to vec.V3, c color.Color) *Mark { return add(scene.Arrow(from, to, c)) }

// Box outlines a turned box.
func Box(center, size vec.V3, rot vec.Quat, c color.Color) *Mark {
	box := scene.Box(center, size, c)
	box.Rot = rot
	return add(box)
}

// Ring outlines a circle that faces along normal.
func Ring(center, normal vec.V3, radius float64, c color.Color) *Mark {
	return add(scene.Ring(center, normal, radius, c))
}

// Sphere outlines a ball.
func Sphere(center vec.V3, radius float64, c color.Color) *Mark {
	return add(scene.Gizmo{Outline: scene.SphereOutline, Pos: center, Scale: scene.Uniform(2 * radius), Color: c})
}

// Point marks a place with a small cross.
func Point(at vec.V3, c color.Color) *Mark {
	var arms []scene.Node
	for _, arm := range []vec.V3{{X: 0.15}, {Y: 0.15}, {Z: 0.15}} {
		arms = append(arms, scene.Line(at.Sub(arm), at.Add(arm), c))
	}
	return add(arms...)
}

// Axes shows a rotation's X, Y and Z in red, green and blue.
func Axes(at vec.V3, rot vec.Quat) *Mark {
	arrow := func(axis vec.V3, c color.Color) scene.Node { return scene.Arrow(at, at.Add(rot.Rotate(axis)), c) }
	return add(arrow(vec.V3{X: 1}, Red), arrow(vec.V3{Y: 1}, Green), arrow(vec.V3{Z: 1}, Blue))
}

// Grid rules the ground into metres, this many each way from the origin.
func Grid(reach int, c color.Color) *Mark {
	var lines []scene.Node
	for i := -reach; i <= reach; i++ {
		at, end := float64(i), float64(reach)
		lines = append(lines,
			scene.Line(vec.V3{X: at, Z: -end}, vec.V3{X: at, Z: end}, c),
			scene.Line(vec.V3{X: -end, Z: at}, vec.V3{X: end, Z: at}, c))
	}
	return add(lines...)
}

// Label writes at a place, as fmt.Sprintf would.
func Label(at vec.V3, format string, values ...any) *Mark {
	return add(scene.Text{Pos: at, Text: fmt.Sprintf(format, values...), Size: 0.3})
}

// Trail extends the named path to a point. Each piece of it lasts for some seconds.
func Trail(name string, to vec.V3, seconds float64, c color.Color) {
	if from, ok := tips[name]; ok && from != to {
		Line(from, to, c).For(seconds)
	}
	tips[name] = to
}

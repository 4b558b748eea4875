package main

// The world is unit blocks on a grid of whole numbers.

import "pawl/vec"

// A Cell is a place on the grid, or a step along one of its axes.
type Cell struct{ X, Y, Z int }

// Add returns the sum.
func (c Cell) Add(d Cell) Cell { return Cell{c.X + d.X, c.Y + d.Y, c.Z + d.Z} }

// Sub returns the difference.
func (c Cell) Sub(d Cell) Cell { return c.Add(d.Neg()) }

// Neg returns the opposite step.
func (c Cell) Neg() Cell { return Cell{-c.X, -c.Y, -c.Z} }

// Dot returns how far the Cell lies along a step.
func (c Cell) Dot(d Cell) int { return c.X*d.X + c.Y*d.Y + c.Z*d.Z }

// Cross returns the step at right angles to both.
func (c Cell) Cross(d Cell) Cell {
	return Cell{c.Y*d.Z - c.Z*d.Y, c.Z*d.X - c.X*d.Z, c.X*d.Y - c.Y*d.X}
}

// V3 returns its middle.
func (c Cell) V3() vec.V3 { return vec.V3{X: float64(c.X), Y: float64(c.Y), Z: float64(c.Z)} }

// A Side is one of a block's six, as a level names it.
type Side int

// The sides. A level's rows run from north to south.
const (
	Top Side = iota
	Bottom
	North
	South
	West
	East
)

var outward = [...]Cell{Top: {Y: 1}, Bottom: {Y: -1}, North: {Z: -1}, South: {Z: 1}, West: {X: -1}, East: {X: 1}}

// A Face is where something can stand: an empty Cell, and the way that is up from the block under it.
type Face struct{ Cell, Up Cell }

// Floor returns the block that it belongs to.
func (f Face) Floor() Cell { return f.Cell.Sub(f.Up) }

// Above returns the point at a height over its middle.
func (f Face) Above(height float64) vec.V3 { return f.Cell.V3().Add(f.Up.V3().Scale(height - 0.5)) }

// Rot returns a rotation that stands a thing upright on it.
func (f Face) Rot() vec.Quat {
	switch f.Up {
	case outward[Top]:
		return vec.Yaw(0)
	case outward[Bottom]:
		return vec.Pitch(halfTurn)
	}
	return vec.AxisAngle(outward[Top].Cross(f.Up).V3(), halfTurn/2)
}

// A Pose is a Face and a way to look along it. Gravity is the opposite of Up.
type Pose struct {
	Face
	Forward Cell
}

// Right returns the step to the ball's right.
func (p Pose) Right() Cell { return p.Forward.Cross(p.Up) }

// Ahead returns the Pose one cell further on.
func (p Pose) Ahead() Pose {
	p.Cell = p.Cell.Add(p.Forward)
	return p
}

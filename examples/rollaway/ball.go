package main

// The rules of rolling, turning, jumping and falling. A move takes the ball's Pose to its end at
// once, and path.go then shows it getting there.

import (
	"math"

	"pawl/vec"
)

const (
	halfTurn = math.Pi
	radius   = 0.195

	floorTime, climbTime, edgeTime = 0.26, 0.28, 0.34 // seconds
	turnTime, jumpTime             = 0.32, 0.54
	jumpPeak                       = 0.5       // cells
	gravity, fastestFall           = 29.3, 7.8 // cells and seconds
	edgeLength                     = 1 + radius*halfTurn/2
)

// Controls are what the player asks for in one step.
type Controls struct {
	Roll, Jump bool
	Turn       int // 1 to the right
}

// A Motion is a kind of move.
type Motion int

// The kinds of move.
const (
	Rest Motion = iota
	Roll
	Climb
	Edge
	Hop  // a jump on the spot
	Leap // a jump of two cells
	Fall
)

// A Move is the ball's way from one Pose to the one that it now has.
type Move struct {
	Kind        Motion
	From        Pose
	Time, Lasts float64
	Lead        float64 // how far ahead of From a Leap began
	HitsAt      float64 // when a jump meets a block, or 0
	Drop, Speed float64 // of a Fall
}

// Ball is the player.
type Ball struct {
	Pose
	Move       Move
	Turning    float64 // seconds left
	Turn, Next int     // the turn under way, and one that waits for it
	Spin       vec.Quat
}

// An Outcome is what became of the ball in one step.
type Outcome struct{ Hit, Landed, Arrived, Lost bool }

// Step moves the ball on.
func (b *Ball) Step(c Controls, blocks Blocks, dt float64) (out Outcome) {
	before := b.Center()
	b.steer(c, dt)
	if c.Jump {
		b.jump(c, blocks)
	}
	if b.Move.Kind == Rest && c.Roll {
		b.roll(blocks)
	}
	if b.Move.Kind == Fall {
		out = b.fall(blocks, dt)
	} else if b.Move.Kind != Rest {
		out = b.advance(c, blocks, dt)
	}
	up, _ := b.Frame()
	if axis := up.Cross(b.Center().Sub(before)); axis.Len() > 1e-9 {
		b.Spin = vec.AxisAngle(axis, 0.6*axis.Len()/radius).Mul(b.Spin).Normalize()
	}
	return out
}

func (b *Ball) steer(c Controls, dt float64) {
	if c.Turn != 0 && (b.Move.Kind == Rest || b.Move.Kind == Hop) {
		b.Next = c.Turn
	}
	if b.Turning == 0 && b.Next != 0 {
		b.Turn, b.Next, b.Turning = b.Next, 0, turnTime
		if b.Forward = b.Right(); b.Turn < 0 {
			b.Forward = b.Forward.Neg()
		}
	}
	b.Turning = max(b.Turning-dt, 0)
}

func (b *Ball) begin(kind Motion, lasts float64, to Pose) {
	b.Move, b.Pose = Move{Kind: kind, From: b.Pose, Lasts: lasts}, to
}

func (b *Ball) roll(blocks Blocks) {
	ahead, floor := b.Ahead(), b.Floor()
	switch {
	case b.Turning > 0 || b.Next != 0:
	case blocks.Has(ahead.Cell):
		b.begin(Climb, climbTime, Pose{Face{b.Cell, b.Forward.Neg()}, b.Up})
	case blocks.Has(ahead.Floor()):
		b.begin(Roll, floorTime, ahead)
	case !blocks.Has(floor.Add(b.Right())) && !blocks.Has(floor.Sub(b.Right())):
		b.begin(Edge, edgeTime, Pose{Face{ahead.Floor(), b.Forward}, b.Up.Neg()})
	}
}

func (b *Ball) jump(c Controls, blocks Blocks) {
	m := b.Move
	switch {
	case m.Kind == Rest && b.Turning == 0 && c.Roll:
		b.leap(blocks, b.Pose, 0)
	case m.Kind == Rest && b.Turning == 0:
		b.begin(Hop, jumpTime, b.Pose)
		if blocks.Has(b.Cell.Add(b.Up)) {
			b.Move.HitsAt, b.Move.Lasts = 0.118, 0.197
		}
	case m.Kind == Roll && m.Time >= m.Lasts/2:
		b.leap(blocks, b.Pose, m.Time/m.Lasts-1)
	case m.Kind == Roll:
		b.leap(blocks, m.From, m.Time/m.Lasts)
	case m.Kind == Edge && edgeLength*m.Time/m.Lasts < 0.5:
		b.leap(blocks, m.From, edgeLength*m.Time/m.Lasts)
	}
}

// leap goes two cells, unless a block sends the ball back to one of those before.
func (b *Ball) leap(blocks Blocks, from Pose, lead float64) {
	between := from.Ahead()
	b.Move, b.Pose = Move{Kind: Leap, From: from, Lasts: jumpTime, Lead: lead}, between.Ahead()
	switch {
	case blocks.Has(between.Cell):
		b.Pose, b.Move.HitsAt, b.Move.Lasts = from, 0.082, 0.186
	case blocks.Has(from.Cell.Add(from.Up)):
		b.Pose, b.Move.HitsAt, b.Move.Lasts = from, 0.118, 0.197
	case blocks.Has(b.Cell):
		b.Pose, b.Move.HitsAt, b.Move.Lasts = between, 0.352, 0.528
	}
}

func (b *Ball) advance(c Controls, blocks Blocks, dt float64) (out Outcome) {
	m := &b.Move
	m.Time += dt
	out.Hit = m.HitsAt > 0 && m.Time >= m.HitsAt && m.Time-dt < m.HitsAt
	if m.Time < m.Lasts {
		return out
	}
	if !blocks.Has(b.Floor()) {
		b.begin(Fall, 0, b.Pose)
		b.Move.Speed = jumpPeak * halfTurn / jumpTime
		return out
	}
	// Ice carries on a ball that came along the floor, whatever the player does.
	slides, spare := blocks[b.Floor()] == Ice && m.Kind != Hop && m.HitsAt == 0, m.Time-m.Lasts
	out.Arrived, out.Landed = true, m.Kind == Hop || m.Kind == Leap
	b.Move = Move{}
	if c.Roll || slides {
		b.roll(blocks)
		b.Move.Time = spare
	}
	return out
}

func (b *Ball) fall(blocks Blocks, dt float64) Outcome {
	m := &b.Move
	m.Speed = min(m.Speed+gravity*dt, fastestFall)
	if m.Drop += m.Speed * dt; m.Drop < 1 {
		return Outcome{}
	}
	m.Drop--
	b.Cell = b.Floor()
	if blocks.Has(b.Floor()) {
		b.Move = Move{}
		return Outcome{Landed: true, Arrived: true}
	}
	for cell := range blocks {
		if cell.Dot(b.Up) < b.Cell.Dot(b.Up)+2 {
			return Outcome{}
		}
	}
	return Outcome{Lost: true}
}

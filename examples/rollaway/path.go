package main

// Where the ball is in the middle of a move, and which way is up for the camera.

import (
	"math"

	"pawl/vec"
)

func smooth(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

// arc returns where a jump that met nothing would be.
func (m Move) arc(time float64) vec.V3 {
	share, ahead := time/jumpTime, 0.0
	if m.Kind == Leap {
		ahead = m.Lead + (2-m.Lead)*share
	}
	return m.From.Above(radius + jumpPeak*math.Sin(halfTurn*share)).Add(m.From.Forward.V3().Scale(ahead))
}

// Center returns the middle of the ball.
func (b *Ball) Center() vec.V3 {
	m, end := b.Move, b.Above(radius)
	start, forward, up := m.From.Above(radius), m.From.Forward.V3(), m.From.Up.V3()
	switch m.Kind {
	case Roll:
		return start.Lerp(end, m.Time/m.Lasts)
	case Climb:
		const leg = 0.5 - radius
		gone := 2 * leg * m.Time / m.Lasts
		return start.Add(forward.Scale(min(gone, leg))).Add(up.Scale(max(gone-leg, 0)))
	case Edge:
		gone := edgeLength * m.Time / m.Lasts
		angle := min(max((gone-0.5)/radius, 0), halfTurn/2)
		over := up.Scale(radius*(math.Cos(angle)-1) - max(gone-edgeLength+0.5, 0))
		return start.Add(forward.Scale(min(gone, 0.5) + radius*math.Sin(angle))).Add(over)
	case Hop, Leap:
		if m.HitsAt == 0 || m.Time < m.HitsAt {
			return m.arc(m.Time)
		}
		return m.arc(m.HitsAt).Lerp(end, (m.Time-m.HitsAt)/(m.Lasts-m.HitsAt))
	case Fall:
		return b.Above(radius - m.Drop)
	}
	return end
}

// Frame returns the ball's up and forward, which swing through a turn or a change of gravity.
func (b *Ball) Frame() (up, forward vec.V3) {
	m := b.Move
	up, forward = b.Up.V3(), b.Forward.V3()
	if m.Kind == Climb || m.Kind == Edge {
		t := smooth(m.Time / m.Lasts)
		return m.From.Up.V3().Lerp(up, t).Normalize(), m.From.Forward.V3().Lerp(forward, t).Normalize()
	}
	return up, vec.AxisAngle(up, float64(b.Turn)*halfTurn/2*smooth(b.Turning/turnTime)).Rotate(forward)
}

package main

// How the ball and the paddles move. The table lies in the XZ plane, with X along its length.

import (
	"math"

	"pawl/vec"
)

const (
	halfLength = 8.0
	halfWidth  = 4.5

	ballRadius = 0.22
	serveSpeed = 7.0
	topSpeed   = 19.0
	speedUp    = 1.08 // at each return

	paddleX       = 7.0
	paddleReach   = 0.95 // from its middle to its end
	paddleDepth   = 0.36
	steepestAngle = 0.95 // of a return from the paddle's very end
	playerSpeed   = 9.0
	computerSpeed = 5.2
)

// Ball is the ball of one rally.
type Ball struct {
	Pos, Velocity vec.V3
}

// Serve returns a ball in the middle, aimed at one end.
func Serve(rally int, towardX float64) Ball {
	angle := 0.45 * math.Sin(1+2.4*float64(rally))
	return Ball{Pos: vec.V3{Y: ballRadius}, Velocity: heading(towardX, angle, serveSpeed)}
}

// Fly moves the ball, and reports whether it bounced off a rail.
func (b *Ball) Fly(dt float64) bool {
	const limit = halfWidth - ballRadius
	b.Pos = b.Pos.Add(b.Velocity.Scale(dt))
	if math.Abs(b.Pos.Z) <= limit {
		return false
	}
	b.Pos.Z = 2*clamp(b.Pos.Z, -limit, limit) - b.Pos.Z
	b.Velocity.Z = -b.Velocity.Z
	return true
}

// Paddle slides across one end of the table.
type Paddle struct {
	X, Z  float64
	Speed float64
	Flash float64 // 1 at a hit, fading to 0
}

// Move eases the paddle toward a speed.
func (p *Paddle) Move(speed, dt float64) {
	const limit = halfWidth - paddleReach
	p.Speed += (speed - p.Speed) * 25 * dt
	p.Z = clamp(p.Z+p.Speed*dt, -limit, limit)
	p.Flash = math.Max(0, p.Flash-4*dt)
}

// Chase is the computer's play: follow a ball that is coming, and otherwise drift to the middle.
// It never looks ahead, so a steep, fast shot beats it.
func (p *Paddle) Chase(ball Ball, dt float64) {
	goal := 0.0
	if ball.Velocity.X*p.X > 0 {
		goal = ball.Pos.Z
	}
	p.Move(clamp((goal-p.Z)*8, -computerSpeed, computerSpeed), dt)
}

// Return sends the ball back if it has just crossed the paddle's face, however fast it was going.
// The further from the paddle's middle it lands, the steeper it leaves.
func (p *Paddle) Return(ball *Ball, before vec.V3) bool {
	const face = paddleX - paddleDepth/2 - ballRadius
	outward := p.X / paddleX
	offset := (ball.Pos.Z - p.Z) / (paddleReach + ballRadius)
	if before.X*outward > face || ball.Pos.X*outward <= face || math.Abs(offset) > 1 {
		return false
	}
	speed := math.Min(ball.Velocity.Len()*speedUp, topSpeed)
	ball.Pos.X = face * outward
	ball.Velocity = heading(-outward, offset*steepestAngle, speed)
	p.Flash = 1
	return true
}

func heading(towardX, angle, speed float64) vec.V3 {
	velocity := vec.V3{X: math.Cos(angle), Z: math.Sin(angle)}.Scale(speed)
	if towardX < 0 {
		velocity.X = -velocity.X
	}
	return velocity
}

func clamp(value, low, high float64) float64 { return math.Max(low, math.Min(value, high)) }

package main

// What is only for show: sparks, the ball's trail and the camera's shake.

import (
	"math"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

const (
	trailLength = 20
	sparkLife   = 0.7 // seconds
)

// Spark is one fleck of light.
type Spark struct {
	ID            int
	Pos, Velocity vec.V3
	Color         color.Color
	Age           float64
}

// Effects has no bearing on the match.
type Effects struct {
	Time   float64
	Shake  float64             // 1 at a goal, fading to 0
	Trail  [trailLength]vec.V3 // where the ball was, newest first
	Sparks []Spark
	Made   int // sparks so far
}

// Burst throws sparks. The golden angle spreads them evenly, with no need for random numbers.
func (e *Effects) Burst(at vec.V3, c color.Color, count int) {
	const goldenAngle = 2.399963
	for i := 0; i < count; i++ {
		e.Made++
		n := float64(e.Made)
		throw := vec.V3{X: 3 + 2*math.Sin(n*1.7), Y: 3.5 + 2*math.Sin(n*0.9)}
		e.Sparks = append(e.Sparks, Spark{
			ID:       firstSparkID + e.Made,
			Pos:      at,
			Velocity: vec.Yaw(n * goldenAngle).Rotate(throw),
			Color:    c,
		})
	}
}

// Step moves everything on, and forgets the sparks that have burnt out.
func (e *Effects) Step(ball Ball, dt float64) {
	e.Time += dt
	e.Shake = math.Max(0, e.Shake-2.5*dt)

	copy(e.Trail[1:], e.Trail[:])
	e.Trail[0] = ball.Pos

	alive := e.Sparks[:0]
	for _, spark := range e.Sparks {
		spark.Age += dt
		spark.Velocity.Y -= 14 * dt
		spark.Pos = spark.Pos.Add(spark.Velocity.Scale(dt))
		if spark.Age < sparkLife {
			alive = append(alive, spark)
		}
	}
	e.Sparks = alive
}

func (e *Effects) appendSparks(nodes []scene.Node) []scene.Node {
	for _, spark := range e.Sparks {
		nodes = append(nodes, scene.Draw{
			ID:       spark.ID,
			Mesh:     "cube",
			Pos:      spark.Pos,
			Rot:      vec.AxisAngle(spark.Velocity, 9*spark.Age),
			Scale:    scene.Uniform(0.13 * (1 - spark.Age/sparkLife)),
			Tint:     spark.Color,
			Material: scene.Glow(spark.Color.Scale(2)),
		})
	}
	return nodes
}

func (e *Effects) appendTrail(nodes []scene.Node) []scene.Node {
	for i, pos := range e.Trail {
		left := 1 - float64(i+1)/(trailLength+1)
		nodes = append(nodes, scene.Draw{
			ID:       firstTrailID + i,
			Mesh:     "sphere",
			Pos:      pos,
			Scale:    scene.Uniform(1.7 * ballRadius * left),
			Tint:     night,
			Material: scene.Glow(trailColor.Scale(1.6 * left * left)),
		})
	}
	return nodes
}

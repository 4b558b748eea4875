package physics

import (
	"pawl/vec"
	"pawl/world"
)

// Ball joins two bodies at a point. Like the rest it returns a component, for an entity of its own:
//
//	world.Spawn(physics.Hinge(frame, door, pivot, vec.V3{Y: 1}).Limit(0, math.Pi/2))
func Ball(a, b world.Entity, pivot vec.V3) Joint {
	return Joint{Kind: BallJoint, A: a, B: b, Pivot: pivot}
}

// Hinge lets b turn about an axis through a point.
func Hinge(a, b world.Entity, pivot, axis vec.V3) Joint {
	return Joint{Kind: HingeJoint, A: a, B: b, Pivot: pivot, Axis: axis}
}

// Slider lets b move along an axis through a point.
func Slider(a, b world.Entity, pivot, axis vec.V3) Joint {
	return Joint{Kind: SliderJoint, A: a, B: b, Pivot: pivot, Axis: axis}
}

// Weld holds two bodies together at a point.
func Weld(a, b world.Entity, pivot vec.V3) Joint {
	return Joint{Kind: WeldJoint, A: a, B: b, Pivot: pivot}
}

// Distance keeps a point of each as far apart as they are now. With a Limit from 0, it is a rope.
func Distance(a, b world.Entity, onA, onB vec.V3) Joint {
	return Joint{Kind: DistanceJoint, A: a, B: b, Pivot: onA, End: onB, Collide: true}
}

// Spring is a Distance that stretches, and swings at a frequency whatever the masses.
func Spring(a, b world.Entity, onA, onB vec.V3, hertz, damping float64) Joint {
	return Distance(a, b, onA, onB).Sprung(hertz, damping)
}

// Limit returns the Joint with its Value kept between two numbers.
func (j Joint) Limit(low, high float64) Joint {
	j.Limited, j.Min, j.Max = true, low, high
	return j
}

// Swing returns a Ball that keeps within an angle of an axis.
func (j Joint) Swing(axis vec.V3, angle float64) Joint {
	j.Axis, j.Cone = axis, angle
	return j
}

// Motor returns the Joint with a motor of this speed and greatest force or torque.
func (j Joint) Motor(speed, strength float64) Joint {
	j.Speed, j.Strength = speed, strength
	return j
}

// Sprung returns the Joint with a spring toward its Target.
func (j Joint) Sprung(hertz, damping float64) Joint {
	j.Hertz, j.Damping = hertz, damping
	return j
}

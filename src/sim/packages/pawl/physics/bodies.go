package physics

import (
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

// A PhysicsBundle is replaced, as it is added, by a Body, a Collider and a Transform if there is none.
type PhysicsBundle struct {
	// Shape is a unit cube if omitted.
	Shape scene.Shape
	// Mass comes from the Shape if omitted.
	Mass float64
	// Velocity and Spin are those that it starts with.
	Velocity, Spin vec.V3
	// Force and Impulse act in its first step.
	Force, Impulse vec.V3
}

func expand(e world.Entity, bundle *PhysicsBundle) {
	body := Body{Mass: bundle.Mass, Velocity: bundle.Velocity, Spin: bundle.Spin}
	body.ApplyForce(bundle.Force)
	body.ApplyImpulse(bundle.Impulse)
	world.Add(e, body, Collider{Shape: bundle.Shape})
	world.Remove[PhysicsBundle](e)
}

func (p *push) addAt(v, point vec.V3) {
	p.aside, p.moment = p.aside.Add(v), p.moment.Add(point.Cross(v))
}

// ApplyForce pushes its centre of mass throughout the next step, in newtons.
func (b *Body) ApplyForce(force vec.V3) { b.force.central, b.pushed = b.force.central.Add(force), true }

// ApplyForceAt pushes it at a point in the world throughout the next step.
func (b *Body) ApplyForceAt(force, point vec.V3) {
	b.force.addAt(force, point)
	b.pushed = true
}

// ApplyTorque turns it throughout the next step, in newton metres.
func (b *Body) ApplyTorque(torque vec.V3) {
	b.force.moment, b.pushed = b.force.moment.Add(torque), true
}

// ApplyImpulse changes its momentum at the start of the next step.
func (b *Body) ApplyImpulse(impulse vec.V3) {
	b.impulse.central, b.pushed = b.impulse.central.Add(impulse), true
}

// ApplyImpulseAt strikes it at a point in the world at the start of the next step.
func (b *Body) ApplyImpulseAt(impulse, point vec.V3) {
	b.impulse.addAt(impulse, point)
	b.pushed = true
}

func owner(e world.Entity) (body world.Entity, mass float64)

// BodyOf returns the entity whose body a Collider's entity is part of, which may be itself; or 0.
func BodyOf(e world.Entity) world.Entity {
	ready()
	body, _ := owner(e)
	return body
}

// MassOf returns the mass of that body, as of the last step.
func MassOf(e world.Entity) float64 {
	ready()
	_, mass := owner(e)
	return mass
}

func (c *Character) upward() vec.V3 {
	if c.Up == (vec.V3{}) {
		return vec.V3{Y: 1}
	}
	return c.Up.Normalize()
}

// Walk sets its velocity across the ground, and leaves its rise or fall as it is.
func (c *Character) Walk(velocity vec.V3) {
	up := c.upward()
	c.Velocity = velocity.Add(up.Scale(c.Velocity.Sub(velocity).Dot(up)))
}

// Jump sets its upward speed, whether or not it is Grounded.
func (c *Character) Jump(speed float64) {
	up := c.upward()
	c.Velocity = c.Velocity.Add(up.Scale(speed - c.Velocity.Dot(up)))
}

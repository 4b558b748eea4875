package physics

import (
	"pawl/vec"
	"pawl/world"
)

var (
	began, ended []Collision
	stepped      bool
)

func touches(haveEnded bool, kind any) []Collision
func touching(e world.Entity, kind any) []Collision
func deliver(collisions []Collision, haveEnded bool)

func announce(float64) {
	stepped = true
	began = touches(false, kind[Collision]())
	ended = touches(true, kind[Collision]())
	deliver(began, false)
	deliver(ended, true)
}

// Began returns the pairs of Colliders that came into touch in the last step, each once.
func Began() []Collision { return began }

// Ended returns the pairs that parted in the last step, or lost one of the two.
func Ended() []Collision { return ended }

// Touching returns what an entity's body touches now. Self is the entity or a part of its body.
func Touching(e world.Entity) []Collision { return touching(e, kind[Collision]()) }

// Reversed returns the Collision as the Other sees it.
func (c Collision) Reversed() Collision {
	c.Self, c.Other, c.Normal = c.Other, c.Self, vec.V3{}.Sub(c.Normal)
	return c
}

// A part of a body stands for the whole.
func find[T any](e world.Entity) (world.Entity, *T) {
	if own := world.Get[T](e); own != nil {
		return e, own
	}
	body, _ := owner(e)
	return body, world.Get[T](body)
}

// EachHit visits the collisions that Began between an entity with an A and one with a B, which are
// its Self and its Other.
func EachHit[A, B any](visit func(c Collision, a *A, b *B)) {
	for _, c := range began {
		for range 2 {
			if self, a := find[A](c.Self); a != nil {
				if other, b := find[B](c.Other); b != nil {
					c.Self, c.Other = self, other
					visit(c, a, b)
					break
				}
			}
			c = c.Reversed()
		}
	}
}

package groot

import (
	"math"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

// A Collider is only data: a box of this Size, or a sphere of this Radius.
type Collider struct {
	Size   vec.V3
	Radius float64
}

// A part of the running entity, or a stand-in if it has none.
func own[T any]() *T {
	if part := world.Get[T](world.Self()); part != nil {
		return part
	}
	return new(T)
}

// GetSelfEntity returns the running entity's id.
func GetSelfEntity(...any) int { return identify(world.Self()) }

// GetSelfPosition returns x, y and z.
func GetSelfPosition(...any) []float64 { return slice(own[world.Transform]().Pos) }

// SetSelfPosition(x, y, z) keeps z if it is left out.
func SetSelfPosition(a ...any) {
	at, given := &own[world.Transform]().Pos, arguments(a)
	*at = vec.V3{X: given.number(0), Y: given.number(1), Z: given.numberOr(2, at.Z)}
}

// SetSelfRotation3D(pitch, yaw, roll) takes degrees.
func SetSelfRotation3D(a ...any) {
	turn := arguments(a).vector(0).Scale(degree)
	own[world.Transform]().Rot = vec.Yaw(turn.Y).Mul(vec.Pitch(turn.X).Mul(vec.Roll(turn.Z)))
}

// SetSelfRotation(yaw) takes degrees.
func SetSelfRotation(a ...any) { SetSelfRotation3D(0, arguments(a).number(0), 0) }

// GetSelfRotation returns the yaw in degrees.
func GetSelfRotation(...any) float64 {
	back := own[world.Transform]().Rot.Rotate(vec.V3{Z: 1})
	return math.Atan2(back.X, back.Z) / degree
}

// SetSelfScale(x, y, z) takes 1 for what is left out.
func SetSelfScale(a ...any) {
	n := arguments(a).numberOr
	own[world.Transform]().Scale = scene.Scale(n(0, 1), n(1, 1), n(2, 1))
}

// GetSelfScale returns x, y and z.
func GetSelfScale(...any) []float64 {
	s := own[world.Transform]().Scale
	if s == (scene.Scaling{}) {
		return []float64{1, 1, 1}
	}
	return []float64{s.X, s.Y, s.Z}
}

// SetSelfColor(r, g, b, a) colours a mesh, sprite or text, and takes 1 for what is left out.
func SetSelfColor(a ...any) {
	n := arguments(a).numberOr
	c := color.RGBA(n(0, 1), n(1, 1), n(2, 1), n(3, 1))
	own[scene.Draw]().Tint, own[scene.Sprite]().Tint, own[scene.Text]().Color = c, c, c
}

// SetSelfMaterialColor is the earlier name of SetSelfColor.
func SetSelfMaterialColor(a ...any) { SetSelfColor(a...) }

// SetSelfCollider(w, h, d) gives the entity a box, which is flat if d is left out.
func SetSelfCollider(a ...any) {
	box := Collider{Size: arguments(a).vector(0)}
	if collider := world.Get[Collider](world.Self()); collider != nil {
		*collider = box
	} else {
		world.Add(world.Self(), box)
	}
}

// SetSelfText(s) changes the entity's own text.
func SetSelfText(a ...any) {
	if len(a) > 0 {
		if s, ok := a[0].(string); ok {
			own[scene.Text]().Text = s
		}
	}
}

// DestroySelf removes the entity once every script has run.
func DestroySelf(...any) { world.Destroy(world.Self()) }

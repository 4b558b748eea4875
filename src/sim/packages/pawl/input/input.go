// Package input describes what the player did during one step.
package input

import "pawl/vec"

// Held reports whether the key is down.
func (s State) Held(key Key) bool { return s.held[key>>6]>>(key&63)&1 != 0 }

// Pressed reports whether the key went down since the last step. It is true once for each press,
// however short, and never repeats.
func (s State) Pressed(key Key) bool { return s.pressed[key>>6]>>(key&63)&1 != 0 }

// Released reports whether the key came up since the last step.
func (s State) Released(key Key) bool { return s.released[key>>6]>>(key&63)&1 != 0 }

// Axis returns -1 if only the first key is held, 1 if only the second is, and otherwise 0.
func (s State) Axis(negative, positive Key) float64 {
	axis := 0.0
	if s.Held(negative) {
		axis--
	}
	if s.Held(positive) {
		axis++
	}
	return axis
}

// Held reports whether the button is down.
func (g Gamepad) Held(button Button) bool { return g.held>>button&1 != 0 }

// Pressed reports whether the button went down since the last step.
func (g Gamepad) Pressed(button Button) bool { return g.pressed>>button&1 != 0 }

// Released reports whether the button came up since the last step.
func (g Gamepad) Released(button Button) bool { return g.released>>button&1 != 0 }

// Held reports whether the button is down.
func (m Mouse) Held(button MouseButton) bool { return m.held>>button&1 != 0 }

// Pressed reports whether the button went down since the last step.
func (m Mouse) Pressed(button MouseButton) bool { return m.pressed>>button&1 != 0 }

// Released reports whether the button came up since the last step.
func (m Mouse) Released(button MouseButton) bool { return m.released>>button&1 != 0 }

// Text returns what was typed since the last step, in the player's own layout and language. It is
// empty unless the Scene's Typing is set.
func (s State) Text() string { return unpack(s.text[0], s.text[1], s.text[2], s.text[3]) }

// At returns the point that is a distance along the Ray.
func (r Ray) At(distance float64) vec.V3 { return r.Origin.Add(r.Dir.Scale(distance)) }

// OnPlane returns where the Ray meets the plane through a point, if it does.
func (r Ray) OnPlane(point, normal vec.V3) (vec.V3, bool) {
	toward := r.Dir.Dot(normal)
	distance := point.Sub(r.Origin).Dot(normal) / toward
	if toward == 0 || distance < 0 {
		return vec.V3{}, false
	}
	return r.At(distance), true
}

// Rumble shakes the gamepad in a slot, in place of any earlier rumble. low and high are the
// strengths of its heavy and light motors, from 0 to 1.
func Rumble(slot int, low, high, seconds float64)

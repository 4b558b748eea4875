// Package scene describes what a game shows. View returns a Scene, and an omitted field takes a
// sensible default.
package scene

import (
	"pawl/color"
	"pawl/vec"
)

// Scale returns a factor for each axis. A factor of 0 flattens that axis.
func Scale(x, y, z float64) Scaling { return Scaling{x, y, z, true} }

// Uniform returns the same factor for every axis. Uniform(0) shrinks a Draw to nothing.
func Uniform(s float64) Scaling { return Scaling{s, s, s, true} }

// Factor returns a roughness or a metalness, from 0 to 1.
func Factor(value float64) Override { return Override{value, true} }

// Metal returns a bare metal, coloured by the Draw's Tint.
func Metal(roughness float64) *Material {
	return &Material{Roughness: Factor(roughness), Metallic: Factor(1)}
}

// Plastic returns a surface that is not a metal.
func Plastic(roughness float64) *Material {
	return &Material{Roughness: Factor(roughness), Metallic: Factor(0)}
}

// Glow returns the mesh's own surface, shining with a colour.
func Glow(c color.Color) *Material { return &Material{Emissive: c} }

// Ambient returns light that comes evenly from all around.
func Ambient(c color.Color) AmbientLight { return AmbientLight{Color: c} }

// Sun returns the Scene's main light, which travels along dir.
func Sun(dir vec.V3, c color.Color) DirectionalLight {
	return DirectionalLight{Dir: dir, Color: c, Shadow: true}
}

// Point returns a light that shines from pos and ends at a distance.
func Point(pos vec.V3, c color.Color, distance float64) PointLight {
	return PointLight{Pos: pos, Color: c, Range: distance}
}

// Spot returns a light that shines from pos along dir, in a cone that ends angle radians from it.
func Spot(pos, dir vec.V3, c color.Color, distance, angle float64) SpotLight {
	return SpotLight{Pos: pos, Dir: dir, Color: c, Range: distance, Inner: 0.7 * angle, Outer: angle}
}

// Textured returns the mesh's own surface, with an image for its colour.
func Textured(image string) *Material { return &Material{Image: image} }

// Daylight returns a clear blue sky.
func Daylight() Sky {
	return Sky{Top: color.RGB(0.16, 0.33, 0.75), Horizon: color.RGB(0.7, 0.78, 0.88), Ground: color.RGB(0.22, 0.2, 0.18)}
}

// Play returns the Pose of a repeating clip at a time in seconds.
func Play(clip string, time float64) *Pose { return &Pose{Clip: clip, Time: time, Loop: true} }

// FadeTo returns the Pose mixed with a share, from 0 to 1, of another clip.
func (p Pose) FadeTo(clip string, time, share float64) *Pose {
	p.FadeClip, p.FadeTime, p.Fade = clip, time, share
	return &p
}

// Attach returns the Pose with nodes riding on one of its joints.
func (p Pose) Attach(joint string, nodes ...Node) *Pose {
	count := len(p.Attached)
	p.Attached = append(p.Attached[:count:count], Attachment{joint, nodes})
	return &p
}

// PickAt asks what is at a point, in logical pixels from the window's top left.
func PickAt(at vec.V2) Pick { return Pick{at, true} }

// Quit ends the run once this step and its View are done.
func Quit()

// Save writes the whole state of the game under a name, once this step and its View are done. The
// next step's input has the Answer.
func Save(name string)

// Load replaces the state of the game with a save, once this step and its View are done. If fields
// of the Game or package variables are named, only they are taken. The next step's input has the
// Answer.
func Load(name string, fields ...string)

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

// Quit ends the run once this step and its View are done.
func Quit()

// Save writes the whole state of the game under a name, once this step and its View are done. The
// next step's input has the Answer.
func Save(name string)

// Load replaces the state of the game with a save, once this step and its View are done. If fields
// of the Game are named, only they are taken. The next step's input has the Answer.
func Load(name string, fields ...string)

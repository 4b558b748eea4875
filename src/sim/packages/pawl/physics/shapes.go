package physics

import (
	"math"

	"pawl/scene"
	"pawl/vec"
)

// Box returns a box with these whole sides, centred on its position.
func Box(width, height, depth float64) scene.Shape {
	return scene.Shape{Kind: scene.BoxShape, Size: vec.V3{X: width, Y: height, Z: depth}}
}

// Sphere returns a ball. The built-in mesh is Sphere(0.5).
func Sphere(radius float64) scene.Shape {
	return scene.Shape{Kind: scene.SphereShape, Size: vec.V3{X: 2 * radius, Y: 2 * radius, Z: 2 * radius}}
}

// Capsule returns an upright capsule whose height includes its ends. The built-in mesh is
// Capsule(0.25, 1).
func Capsule(radius, height float64) scene.Shape {
	return scene.Shape{Kind: scene.CapsuleShape, Size: vec.V3{X: 2 * radius, Y: height, Z: 2 * radius}}
}

var prism *scene.Solid

// Cylinder returns an upright prism of 16 sides. The built-in mesh is Cylinder(0.5, 1).
func Cylinder(radius, height float64) scene.Shape {
	if prism == nil {
		prism = &scene.Solid{}
		for i := range 16 {
			x, z := math.Cos(float64(i)*math.Pi/8)/2, math.Sin(float64(i)*math.Pi/8)/2
			prism.Points = append(prism.Points, vec.V3{X: x, Y: -0.5, Z: z}, vec.V3{X: x, Y: 0.5, Z: z})
		}
	}
	if radius == 0 && height == 0 {
		return Box(0, 0, 0) // a Size of all zeros would be a scale of 1
	}
	return scene.Shape{Kind: scene.HullShape, Solid: prism, Size: vec.V3{X: 2 * radius, Y: height, Z: 2 * radius}}
}

// Hull returns the convex hull of some points, kept to 64 corners. Like the shapes below it takes
// time to prepare, so make it once and share it.
func Hull(points ...vec.V3) scene.Shape {
	return scene.Shape{Kind: scene.HullShape, Solid: &scene.Solid{Points: points}}
}

// HullOf returns the convex hull of a model under assets/.
func HullOf(mesh string) scene.Shape {
	return scene.Shape{Kind: scene.HullShape, Solid: &scene.Solid{Mesh: mesh}}
}

// Mesh returns the triangles of a model under assets/, for a static or kinematic body.
func Mesh(mesh string) scene.Shape {
	return scene.Shape{Kind: scene.MeshShape, Solid: &scene.Solid{Mesh: mesh}}
}

// Triangles returns the triangles of a Geometry, for a static or kinematic body.
func Triangles(geometry *scene.Geometry) scene.Shape {
	return scene.Shape{Kind: scene.MeshShape, Solid: &scene.Solid{Geometry: geometry}}
}

// Voxels returns the filled cells of a Grid, for a static or kinematic body. It follows edits.
func Voxels(grid *scene.Grid) scene.Shape {
	return scene.Shape{Kind: scene.VoxelsShape, Solid: &scene.Solid{Voxels: grid}}
}

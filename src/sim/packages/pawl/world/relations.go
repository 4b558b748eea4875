package world

import "pawl/vec"

// Tree, embedded in a relation, gives each entity one target at most and forbids cycles.
type Tree struct{}

// Symmetric, embedded in a relation, makes it the same in both directions.
type Symmetric struct{}

// ChildOf relates an entity to its parent. A child moves with its parent and is destroyed with it.
type ChildOf struct{ Tree }

// DrawsTo relates an entity that has a scene.Camera to the one whose picture it fills.
type DrawsTo struct {
	// Area is its part of the picture, as in a scene.View.
	Area vec.Rect
}

func unrelate(from, to Entity, kind any)
func relationOf[R any](from, to Entity, kind any) *R
func neighbours(e Entity, kind any, incoming bool) []Entity
func firstTarget(e Entity, kind any) Entity

// Relate links one entity to another, or replaces the link's value. A Tree relation leaves its old
// target.
func Relate(from, to Entity, relation any)

// Unrelate removes the R from one entity to another, if there is one.
func Unrelate[R any](from, to Entity) { unrelate(from, to, kind[R]()) }

// Relation returns the R from one entity to another, or nil.
func Relation[R any](from, to Entity) *R { return relationOf[R](from, to, kind[R]()) }

// Targets returns the entities that e has an R to, oldest link first.
func Targets[R any](e Entity) []Entity { return neighbours(e, kind[R](), false) }

// Sources returns the entities that have an R to e, oldest link first.
func Sources[R any](e Entity) []Entity { return neighbours(e, kind[R](), true) }

// Parent returns the entity that e is a ChildOf, or 0.
func Parent(e Entity) Entity { return firstTarget(e, kind[ChildOf]()) }

// Children returns the entities that are a ChildOf e.
func Children(e Entity) []Entity { return Sources[ChildOf](e) }

package physics

import (
	"pawl/scene"
	"pawl/vec"
)

type question struct {
	shape    scene.Shape
	pos, dir vec.V3
	rot      vec.Quat
	distance float64
	filter   Filter
	found    Hit
	kind     scene.QueryKind
}

func ask(q *question, kind any) []Hit

func first(q *question) (Hit, bool) {
	ready()
	ask(q, kind[Hit]())
	return q.found, q.found.Entity != 0
}

// Raycast returns the first of the world's Colliders within a distance along a ray. One that the ray
// starts inside is hit at once.
func Raycast(origin, dir vec.V3, distance float64, filter Filter) (hit Hit, ok bool) {
	return first(&question{kind: scene.RayQuery, pos: origin, dir: dir, distance: distance, filter: filter})
}

// Sweep returns the first of the world's Colliders that a shape meets as it moves without turning.
func Sweep(shape scene.Shape, pos vec.V3, rot vec.Quat, dir vec.V3, distance float64, filter Filter) (hit Hit, ok bool) {
	return first(&question{kind: scene.SweepQuery, shape: shape, pos: pos, rot: rot, dir: dir, distance: distance, filter: filter})
}

// Overlap returns the world's Colliders that a shape overlaps, in order of entity.
func Overlap(shape scene.Shape, pos vec.V3, rot vec.Quat, filter Filter) []Hit {
	ready()
	return ask(&question{kind: scene.OverlapQuery, shape: shape, pos: pos, rot: rot, filter: filter}, kind[Hit]())
}

// The rest is for a game with no entities, which puts Colliders and Queries in its Scene.

var results scene.Results

func answer(s *scene.Scene, results *scene.Results, kind any)

// Results returns the answers to the Queries of the last Scene.
func Results() scene.Results { return results }

// ContactsOf asks what the Scene's Collider with this ID overlaps.
func ContactsOf(id int) scene.Query { return scene.Query{Kind: scene.ContactsQuery, Owner: id} }

// AskRay asks for the first of the Scene's Colliders along a ray.
func AskRay(owner, slot int, origin, dir vec.V3, distance float64) scene.Query {
	return scene.Query{Kind: scene.RayQuery, Owner: owner, Slot: slot, Pos: origin, Dir: dir, Distance: distance}
}

// AskSweep asks for the first of the Scene's Colliders that a moving shape meets.
func AskSweep(owner, slot int, shape scene.Shape, pos, dir vec.V3, distance float64) scene.Query {
	return scene.Query{Kind: scene.SweepQuery, Owner: owner, Slot: slot, Shape: shape, Pos: pos, Dir: dir, Distance: distance}
}

// AskOverlap asks which of the Scene's Colliders a shape overlaps.
func AskOverlap(owner, slot int, shape scene.Shape, pos vec.V3) scene.Query {
	return scene.Query{Kind: scene.OverlapQuery, Owner: owner, Slot: slot, Shape: shape, Pos: pos}
}

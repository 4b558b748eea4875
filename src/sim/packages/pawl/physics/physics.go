// Package physics has rigid bodies, characters and collision queries. Its components are those of
// package world, and all its state rewinds, reloads and saves with the rest of the game.
//
//	world.Spawn(world.Transform{Scale: scene.Scale(20, 1, 20)}, physics.Collider{}, scene.Draw{})
//	world.Spawn(world.Transform{Pos: vec.V3{Y: 5}}, physics.Collider{}, physics.Body{}, scene.Draw{})
package physics

import (
	"pawl/color"
	"pawl/internal/hooks"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

var (
	// Gravity is in metres a second squared.
	Gravity = vec.V3{Y: -9.81}
	// Substeps is how many parts the solver cuts each step into. More are stiffer, and slower.
	Substeps = 4
	// Debug draws the outline of every Collider, contact and Joint.
	Debug bool
)

// The names of its tags.
const (
	// Step holds all its systems. They run after the game's own, but for those that are After it.
	Step = "physics"
	// Substep repeats within Step. The game's systems in it run just before the solver.
	Substep = "physics.substep"
)

type state struct {
	arrays [16][]uint32
	solids []*scene.Solid
}

var (
	current      state
	synced       bool
	substepsLeft int
)

func kind[T any]() any { return []T(nil) }

func attach(s *state, collider, body, character, joint, constraint, name, word, solid any) (enabled bool)
func refresh()
func begin(dt float64, substeps int, gravity vec.V3)
func substep(isLast bool)
func forget(e world.Entity, kind any)

func init() {
	hooks.Physics().AfterView = afterView
	if !attach(&current, kind[Collider](), kind[Body](), kind[Character](), kind[Joint](), kind[Constraint](),
		kind[world.Name](), kind[uint32](), kind[*scene.Solid]()) {
		return
	}
	hooks.Physics().AfterInit = addSystems
	watch[Collider](true)
	watch[Body](true)
	watch[Character](true)
	watch[Joint](false)
	watch[Constraint](false)
	world.OnAdd(expand)
}

func watch[T any](needsTransform bool) {
	if needsTransform {
		world.OnAdd(func(e world.Entity, _ *T) {
			if !world.Has[world.Transform](e) {
				world.Add(e, world.Transform{})
			}
		})
	}
	world.OnRemove(func(e world.Entity, _ *T) {
		mustBeBetweenSteps("nothing can be removed")
		forget(e, kind[T]())
	})
}

func mustBeBetweenSteps(what string) {
	if substepsLeft > 0 {
		panic("physics: " + what + " in a system of the tag Substep; use one that is After physics.Step")
	}
}

func addSystems() {
	in := []string{Step}
	world.AddSystem(world.System{Name: "physics.begin", Tags: in, Before: []string{Substep}, Run: func(dt float64) {
		begin(dt, Substeps, Gravity)
		synced, substepsLeft = true, Substeps
	}})
	world.AddTag(world.SystemTag{Name: Substep, Tags: in, While: func() bool { return substepsLeft > 0 }})
	world.AddSystem(world.System{Name: "physics.solve", Tags: []string{Substep}, Run: func(float64) {
		substepsLeft--
		substep(substepsLeft == 0)
	}})
	world.AddSystem(world.System{Name: "physics.collisions", Tags: in, After: []string{Substep}, Run: announce})
}

// Sync shows queries the Colliders that were spawned, moved or changed since the last step. Those
// whose spawn is still waiting need a world.Flush first.
func Sync() {
	mustBeBetweenSteps("Sync cannot be called")
	refresh()
	synced = true
}

func ready() {
	if !synced {
		Sync()
	}
}

// Exactly returns an Amount that counts even if it is zero.
func Exactly(value float64) Amount { return Amount{value, true} }

type line struct {
	from, to vec.V3
	ink      int
}

func lines(kind any) []line

func afterView(s *scene.Scene) {
	if !stepped { // the world is paused
		began, ended = nil, nil
	}
	results, stepped = scene.Results{}, false
	if len(s.Queries) > 0 {
		answer(s, &results, kind[scene.Results]())
	}
	if !Debug {
		return
	}
	ready()
	// Awake, asleep, fixed, sensor, contact and joint.
	inks := [...]int{0x40ff60, 0x5080ff, 0xc0c0c0, 0xffe040, 0xff3030, 0xff60ff}
	var colors [len(inks)]color.Color
	for i, ink := range inks {
		colors[i] = color.Hex(ink)
	}
	s.Nodes = s.Nodes[:len(s.Nodes):len(s.Nodes)]
	for _, l := range lines(kind[line]()) {
		s.Nodes = append(s.Nodes, scene.Line(l.from, l.to, colors[l.ink]))
	}
}

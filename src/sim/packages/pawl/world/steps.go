package world

import (
	"pawl/input"
	"pawl/internal/hooks"
	"pawl/scene"
)

// What Init declares. A reload takes it from the new code.
var setup struct {
	nodes     []*node
	observers []observer
	plan      *node
}

var latest input.State

// Paused, while it is true, stops every system and entity script. The game's own Step and View go
// on, so they can run a menu.
var Paused bool

func enabled(plugin string) bool
func postpone()
func resume()
func reset()
func propagate(dt float64)
func addNodes(s *scene.Scene, node any)

// Input returns what the game's Step was given in this step.
func Input() *input.State { return &latest }

func mustBeStarting(what string) {
	if setup.plan != nil {
		panic("world: " + what + " must be declared in Init, so that a reload can declare it again")
	}
}

func init() {
	if enabled("scripts") {
		AddSystem(System{Name: Scripts, Run: func(dt float64) { runScripts(dt, &self) }})
		OnRemove(func(e Entity, _ *Script) { endScript(e, &self) })
	}
}

// The engine calls the rest around the game's own three calls.

func afterInit() {
	if find(Fixed) == nil {
		AddTag(SystemTag{Name: Fixed, Every: 1.0 / 30})
	}
	if turn := hooks.Physics().AfterInit; turn != nil {
		turn()
	}
	if enabled("transforms") {
		AddSystem(System{Name: Transforms, Run: propagate})
	}
	setup.plan = plan()
	loadScene(kind[origin]())
	propagate(0)
}

func beforeStep(in input.State) {
	latest = in
	reset()
	postpone()
}

func afterStep() {
	resume()
	if Paused {
		propagate(0)
	} else {
		runMembers(setup.plan, latest.Dt)
	}
}

func afterView(s scene.Scene) scene.Scene {
	if enabled("nodes") {
		addViews(&s)
		addNodes(&s, kind[scene.Node]())
	}
	if turn := hooks.Physics().AfterView; turn != nil {
		turn(&s)
	}
	return s
}

// The world is the old code's by now, and whatever the new Init spawned is gone.
func afterReload() {
	renewScripts(&self)
	renewPrefabs()
	dropLostScripts(&self)
	propagate(0)
}

// An editor's change to a running game. The verbs are in the order that binding_edit has them.
func edit(verb int, e, other Entity, value any) {
	reset()
	postpone()
	switch verb {
	case 0:
		Add(e, value)
	case 1:
		Relate(e, other, value)
	case 2:
		remove(e, value)
	case 3:
		unrelate(e, other, value)
	default:
		Destroy(e)
	}
	resume()
	propagate(0)
}

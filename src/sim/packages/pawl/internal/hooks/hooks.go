// Package hooks lets the engine's packages that build on the world take their turns in it.
package hooks

import "pawl/scene"

// Turns are called by the world, unless nil.
type Turns struct {
	// AfterInit follows the game's Init, and may still declare systems.
	AfterInit func()
	// AfterView is given the whole Scene.
	AfterView func(*scene.Scene)
}

// A variable of this name is code, and no part of the state.
var setup Turns

// Physics returns the turns of package physics.
func Physics() *Turns { return &setup }

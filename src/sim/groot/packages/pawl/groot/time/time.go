// Package time is Groot's, in seconds of game time.
package time

import "pawl/world"

var (
	now       float64
	isStarted bool
)

// Now returns the time since it was first called.
func Now() float64 {
	isStarted = true
	return now
}

// Delta returns the length of a step.
func Delta() float64 { return world.Input().Dt }

func init() {
	world.AddSystem(world.System{Name: "groot time", Before: []string{world.Scripts}, Run: func(dt float64) {
		if isStarted {
			now += dt
		}
	}})
}

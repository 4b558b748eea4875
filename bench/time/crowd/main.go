// A game with a large state: 100,000 objects on the heap, and a few that change in each step.
package main

import (
	"pawl/input"
	"pawl/scene"
	"pawl/vec"
)

type Body struct {
	Pos, Velocity vec.V3
	Friend        *Body
}

type Game struct {
	Bodies []*Body
	Next   int
}

func Init() *Game {
	g := &Game{}
	var last *Body
	for i := range 100_000 {
		last = &Body{Velocity: vec.V3{X: float64(i)}, Friend: last}
		g.Bodies = append(g.Bodies, last)
	}
	return g
}

func (g *Game) Step(in input.State) {
	for range 10_000 {
		body := g.Bodies[g.Next]
		body.Pos = body.Pos.Add(body.Velocity.Scale(in.Dt))
		g.Next = (g.Next + 1) % len(g.Bodies)
	}
}

func (g *Game) View() scene.Scene { return scene.Scene{} }

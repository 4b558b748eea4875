// A game whose state has every kind of value, tied in every kind of knot.
package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand"

	"pawl/input"
	"pawl/scene"
	"pawl/ui"
	"pawl/vec"
)

type Shape interface{ Area() float64 }

type Circle struct{ R float64 }
type Square struct{ Side float32 }

func (c Circle) Area() float64  { return math.Pi * c.R * c.R }
func (s *Square) Area() float64 { return float64(s.Side * s.Side) }

type Link struct {
	N    int16
	Next *Link
}

type Game struct {
	Pos     vec.V3
	Best    int
	Name    string
	Cells   [6]int
	Window  []int // into Cells
	Chosen  *int  // likewise
	Ring    *Link
	Shapes  []Shape
	Items   map[string]int
	Places  map[[2]int]*Link
	Count   func() int
	Spin    complex128
	Odd     float64
	Problem error
	Self    *Game
}

var total int

func counter() func() int {
	n := 0
	return func() int { n++; return n }
}

func Init() *Game {
	g := &Game{Name: "é", Items: map[string]int{}, Places: map[[2]int]*Link{}, Spin: 1, Count: counter()}
	g.Ring = &Link{}
	g.Ring.Next = g.Ring
	g.Window, g.Chosen, g.Self = g.Cells[1:3], &g.Cells[2], g
	g.Problem = errors.New("none")
	return g
}

func (g *Game) Step(in input.State) {
	if in.Answer != input.NoAnswer {
		fmt.Println("answer", in.Answer)
	}
	g.Pos.Z += in.Axis(input.W, input.S) * in.Dt
	g.Pos.X += in.Mouse.Delta.X + in.Gamepads[0].LeftStick.X
	g.Window[1]++
	*g.Chosen += g.Count() % 3
	g.Spin *= complex(math.Cos(in.Dt), math.Sin(in.Dt))
	g.Odd = math.Sqrt(g.Pos.Z - 1)
	total += g.Cells[2] + rand.Intn(10)
	if in.Pressed(input.Space) {
		g.Best++
		g.Ring.Next = &Link{int16(total), g.Ring.Next}
		g.Places[[2]int{g.Best % 5, 1}] = g.Ring.Next
		g.Items[fmt.Sprint("item", rand.Intn(8))]++
		delete(g.Items, fmt.Sprint("item", rand.Intn(8)))
		g.Shapes = append(g.Shapes, Circle{rand.Float64()}, &Square{2}, Circle{1})
		g.Name = (g.Name + "abc")[1:]
	}
	switch {
	case in.Pressed(input.K):
		scene.Save("slot")
	case in.Pressed(input.L):
		scene.Load("slot")
	case in.Pressed(input.B):
		scene.Load("slot", "Best")
	case in.Pressed(input.O):
		scene.Load("slot.previous")
	}
}

func (g *Game) View() scene.Scene {
	nodes := []scene.Node{scene.Draw{ID: 1, Mesh: "cube", Pos: g.Pos}}
	for i, shape := range g.Shapes {
		nodes = append(nodes, scene.Draw{ID: 10 + i, Mesh: "sphere", Scale: scene.Uniform(shape.Area())})
	}
	return scene.Scene{Nodes: nodes, UI: ui.Label(fmt.Sprint(g.Best, total, g.Cells, g.Items))}
}

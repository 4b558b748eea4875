package main

import (
	"fmt"
	"math"
	"strings"

	"pawl/color"
	"pawl/scene"
	"pawl/shape"
	"pawl/ui"
	"pawl/vec"
)

// A Kind is a kind of foe.
type Kind struct {
	Sides, Health          int
	Radius, Speed, Agility float64
	Color                  color.Color
}

var (
	kinds = []Kind{
		{4, 1, 14, 90, 2, color.Hex(0xff4fa3)},
		{3, 1, 12, 240, 0.9, color.Hex(0xffc94a)},
		{6, 6, 26, 55, 3, color.Hex(0x7dff6b)},
	}
	cyan, dusk = color.Hex(0x5ff2ff), color.Hex(0x1a2148)
	hull       = shape.Points(16, 0, -10, 10, -4, 0, -10, -10)
)

// neon is a glowing outline.
func neon(points []vec.V2, c color.Color, place shape.Transform, fade float64) shape.Group {
	return shape.Group{Transform: place, Fade: fade, Children: []shape.Shape{
		shape.Disc{Radius: 44, Brush: shape.Radial(c.Alpha(0.25), c.Alpha(0), vec.V2{}, 4, 44)},
		shape.Line{Points: points, Closed: true, Width: 2.5, Join: shape.RoundJoin, Brush: shape.Flat(c)},
	}}
}

func streak(t Thing, width float64, c color.Color) shape.Line {
	ends := []vec.V2{t.Pos, t.Pos.Sub(t.Vel.Scale(0.025))}
	return shape.Line{Points: ends, Width: width, Cap: shape.RoundCap, Brush: shape.Flat(c)}
}

func (g *Game) View() scene.Scene {
	var all []shape.Shape
	for x := arena.X; x <= arena.X+arena.W; x += arena.W / 24 {
		all = append(all, shape.Rect{X: x, Y: arena.Y, W: 1, H: arena.H, Brush: shape.Flat(dusk)})
	}
	for y := arena.Y; y <= arena.Y+arena.H; y += arena.H / 12 {
		all = append(all, shape.Rect{X: arena.X, Y: y, W: arena.W, H: 1, Brush: shape.Flat(dusk)})
	}
	for _, spark := range g.Sparks {
		all = append(all, streak(spark, 2, kinds[spark.Kind].Color.Alpha(1-2*spark.Age)))
	}
	for _, shot := range g.Shots {
		all = append(all, streak(shot, 3, color.Hex(0xe8fdff)))
	}
	for _, foe := range g.Foes {
		kind, corners := kinds[foe.Kind], []vec.V2{}
		for i := range kind.Sides {
			corners = append(corners, vec.Polar(kind.Radius, 2*math.Pi*float64(i)/float64(kind.Sides)))
		}
		place := shape.At(foe.Pos.X, foe.Pos.Y).Rotate(2 * foe.Age)
		all = append(all, neon(corners, kind.Color, place, 1-min(foe.Age/warning, 1)))
	}
	if ship := g.Ship; ship.Health > 0 {
		blink := math.Mod(min(ship.Age, 2)*4, 1)
		all = append(all, neon(hull, cyan, shape.At(ship.Pos.X, ship.Pos.Y).Rotate(g.Aim), blink))
	}
	shake := vec.Polar(g.Shake, 9*g.Shake)
	return scene.Scene{
		Environment: scene.Environment{Background: color.Hex(0x070914)},
		Canvas:      shape.Canvas{Size: vec.V2{X: 960, Y: 540}},
		Shapes:      []shape.Shape{shape.Group{Transform: shape.At(shake.X, shake.Y), Children: all}},
		UI:          g.menu(),
	}
}

func (g *Game) menu() ui.Element {
	if g.Ship.Health > 0 {
		return ui.Panel(ui.CenterTop, ui.Label(fmt.Sprintf("Wave %d    %d    %s", g.Wave, g.Score, strings.Repeat("♥", g.Ship.Health))))
	}
	return ui.Menu(
		ui.Text{Text: "SWARM", Size: 64, Color: cyan},
		ui.Label(fmt.Sprintf("Score %d    Best %d", g.Score, g.Best)),
		ui.Text{Text: "Move with WASD or the left stick.\nFire with the arrows, the mouse or the right stick.", Size: 16, Align: ui.Center},
		ui.Button{Tag: "play", Text: "Play", Width: ui.Fixed(200)},
	)
}

// Every kind of node, shape and element, with each number in it drawn from the worst there are.
package main

import (
	"math"
	"math/rand"

	"pawl/color"
	"pawl/input"
	"pawl/scene"
	"pawl/shape"
	"pawl/sound"
	"pawl/ui"
	"pawl/vec"
)

type Game struct {
	IsCalm bool
	Crowd  int
}

var worst = []float64{math.NaN(), math.Inf(1), math.Inf(-1), 0, 1e308, -1e308, 5e-324, 1e30, 4e9, -1}

func n() float64 {
	if rand.Intn(5) == 0 {
		return worst[rand.Intn(len(worst))]
	}
	return 3 * rand.Float64()
}

func id() int              { return []int{1, 1, 2, -1, math.MinInt, math.MaxInt}[rand.Intn(6)] }
func v2() vec.V2           { return vec.V2{X: n(), Y: n()} }
func v3() vec.V3           { return vec.V3{X: n(), Y: n(), Z: n()} }
func rot() vec.Quat        { return vec.Quat{X: n(), Y: n(), Z: n(), W: n()} }
func scale() scene.Scaling { return scene.Scale(n(), n(), n()) }
func tint() color.Color    { return color.RGBA(n(), n(), n(), n()) }
func rect() vec.Rect       { return vec.Rect{X: n(), Y: n(), W: n(), H: n()} }
func edges() ui.Edges      { return ui.Edges{Left: n(), Right: n(), Top: n(), Bottom: n()} }
func camera() scene.Camera {
	return scene.Camera{Eye: v3(), Target: v3(), Up: v3(), FovY: n(), Height: n() * float64(rand.Intn(2))}
}
func brush() shape.Brush { return shape.Glow(tint(), tint(), tint(), v2(), n(), n()).Stops(n(), n()) }

func nodes() []scene.Node {
	material := &scene.Material{Roughness: scene.Factor(n()), Emissive: tint(), Tiling: v2(), Cutoff: n()}
	geometry := scene.NewGeometry([]scene.Vertex{{Pos: v3()}, {Pos: v3(), Normal: v3()}, {Pos: v3()}}, nil)
	synth := sound.Synth{Hz: 200 * n(), EndHz: n(), Attack: n() / 99, Hold: n() / 99, Duty: n(), Noise: n()}
	return []scene.Node{
		scene.Draw{ID: id(), Pos: v3(), Rot: rot(), Scale: scale(), Tint: tint(), Material: material},
		scene.Draw{ID: id(), Pos: v3(), Geometry: geometry, Pose: &scene.Pose{Time: n(), Fade: n()}},
		scene.Ambient(tint()),
		scene.Sun(v3(), tint()),
		scene.PointLight{Pos: v3(), Color: tint(), Range: n(), Shadow: true},
		scene.SpotLight{Pos: v3(), Dir: v3(), Color: tint(), Range: n(), Inner: n(), Outer: n(), Shadow: true},
		scene.Sprite{ID: id(), Pos: v3(), Rot: rot(), Scale: scale(), Size: v2(), Frame: rect(), Layer: id()},
		scene.Text{ID: id(), Text: "a\x00\xff\n", Pos: v3(), Scale: scale(), Size: n(), Layer: id()},
		scene.Gizmo{Outline: scene.Outline(rand.Intn(5)), Pos: v3(), Dir: v3(), Rot: rot(), Scale: scale()},
		scene.Speaker{ID: id(), Synth: synth, Gain: sound.Gain(n()), Pitch: n(), Pos: v3(), Range: n()},
	}
}

func shapes() []shape.Shape {
	path := shape.MoveTo(n(), n()).CubicTo(n(), n(), n(), n(), n(), n()).QuadTo(n(), n(), n(), n())
	return []shape.Shape{
		shape.Polygon{Points: []vec.V2{v2(), v2(), v2(), v2()}, Brush: brush()},
		shape.Disc{Center: v2(), Radius: n(), Clip: shape.Within(n(), n(), n(), n())},
		shape.Rect{X: n(), Y: n(), W: n(), H: n(), Radius: n()},
		shape.Stroke{Path: path, Width: n(), Join: shape.Join(rand.Intn(3)), Cap: shape.Cap(rand.Intn(3))},
		shape.Text{Text: "a\xff", Pos: v2(), Size: n(), Width: n()},
	}
}

func elements() []ui.Element {
	return []ui.Element{
		ui.Text{Text: "a b\xff", Size: n(), Color: tint()},
		ui.Slider{Tag: "twice", Value: n(), Min: n(), Max: n(), Step: n(), Width: ui.Percent(n())},
		ui.List{Tag: "twice", Items: []string{"", "b"}, Selected: id(), Height: ui.Grow().Min(n()).Max(n())},
		ui.Field{Tag: "field", Text: "\xff", Limit: id(), Autofocus: true},
		ui.Image{Width: n(), Height: n(), Frame: rect(), Rim: edges()},
	}
}

func Init() *Game { return &Game{IsCalm: true} }

func (g *Game) Step(input.State) {}

func (g *Game) View() scene.Scene {
	if g.IsCalm {
		s := scene.Scene{Nodes: []scene.Node{scene.Sun(vec.V3{X: 1, Y: -2}, color.RGB(3, 2, 1)), scene.Draw{}}}
		unseen := &scene.Draw{ID: 1, Pos: vec.V3{Z: 9999}}
		for range g.Crowd {
			s.Nodes = append(s.Nodes, unseen)
		}
		return s
	}
	s := scene.Scene{
		Camera:   camera(),
		Camera2D: scene.Camera2D{Pos: v3(), Rot: rot(), Height: n()},
		Nodes:    append(nodes(), scene.Group{ID: id(), Pos: v3(), Rot: rot(), Children: nodes()}),
		Environment: scene.Environment{Sky: scene.Sky{Top: tint(), Intensity: n()}, Fog: scene.Fog{Density: n(), Start: n()},
			Exposure: n(), Bloom: n(), Occlusion: n(), ShadowDistance: n(), Tone: scene.Tone(rand.Intn(5)), Edges: scene.Edges(1 + rand.Intn(2))},
		Shapes: append(shapes(), shape.Group{Transform: shape.Axes(v2(), v2(), v2()), Yaw: n(), Fade: n(), Children: shapes()}),
		Canvas: shape.Canvas{Size: v2(), Roll: n()},
		Movie:  scene.Movie{Scene: id(), Clock: n(), Skip: n(), Length: n()},
		Mix:    sound.Mix{Gain: sound.Gain(n())},
		Pick:   scene.PickAt(v2()),
		UI: ui.Box{Width: ui.Fixed(n()), Padding: edges(), Gap: n(), Radius: n(), Anchor: ui.Anchor(rand.Intn(10)), Offset: v2(),
			Direction: ui.Direction(rand.Intn(2)), Overflow: ui.Overflow(rand.Intn(3)), Border: ui.Border{Width: n()},
			Style: &ui.Style{Size: n(), Radius: n()}, Children: elements()},
	}
	if rand.Intn(2) == 0 {
		s.Views = []scene.View{{Camera: camera(), Area: rect()}, {Camera: camera(), Image: "view:a", Size: v2()}}
	}
	return s
}

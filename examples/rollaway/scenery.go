package main

// The 3D picture: the sky, the blocks, the ball and the camera.

import (
	"math"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

// A Theme is a level's time of day.
type Theme int

// The themes.
const (
	Day Theme = iota
	Dusk
	Night
)

var themes = [...]struct {
	sky             string
	stone, sun, air color.Color
}{
	Day:   {"textures/day.jpg", color.Hex(0xf2c98a), color.RGB(2.2, 2.05, 1.75), color.RGB(0.26, 0.14, 0.04)},
	Dusk:  {"textures/dusk.jpg", color.Hex(0xe6dcc8), color.RGB(2, 1.75, 1.35), color.RGB(0.1, 0.09, 0.14)},
	Night: {"textures/night.jpg", color.Hex(0xb4c4dc), color.RGB(1.8, 1.8, 1.9), color.RGB(0.2, 0.22, 0.32)},
}

var (
	stoneLook = scene.Material{Image: "textures/stone.png", Roughness: scene.Factor(0.85)}
	crackLook = scene.Material{Image: "textures/cracked.png", Roughness: scene.Factor(0.95)}
	iceLook   = scene.Material{Image: "textures/ice.png", Roughness: scene.Factor(0.15), Emissive: color.RGB(0.02, 0.08, 0.14)}
)

const ballID, firstThingID, firstPieceID = 1, 100, 1000

// buildFaces meshes the faces of one kind of block that can be seen. They are one-sided, so a
// camera that swings through a block sees out of it.
func buildFaces(blocks Blocks, kind Block) *scene.Geometry {
	var vertices []scene.Vertex
	var indices []int
	for cell, block := range blocks {
		for _, up := range outward {
			face := Face{cell.Add(up), up}
			if block != kind || blocks[face.Cell] == Stone || blocks[face.Cell] == Ice {
				continue
			}
			n, shade := len(vertices), 1-0.07*float64((7*cell.X+5*cell.Y+11*cell.Z)%3)
			indices = append(indices, n, n+1, n+2, n, n+2, n+3)
			for _, uv := range []vec.V2{{}, {Y: 1}, {X: 1, Y: 1}, {X: 1}} {
				corner := face.Above(0).Add(face.Rot().Rotate(vec.V3{X: uv.X - 0.5, Z: uv.Y - 0.5}))
				vertices = append(vertices, scene.Vertex{Pos: corner, Normal: up.V3(), UV: uv, Color: color.RGB(shade, shade, shade)})
			}
		}
	}
	if vertices == nil {
		return nil
	}
	return scene.NewGeometry(vertices, indices)
}

func (g *Game) scenery() scene.Scene {
	r, theme := &g.Round, themes[g.Round.Level.Theme]
	up, _ := r.Ball.Frame()
	// The sun stays above the ball, so its shadow shows where it will land.
	slant := vec.V3{X: 0.45, Y: 0.3, Z: 0.35}
	nodes := []scene.Node{
		scene.Ambient(theme.air),
		scene.Sun(slant.Cross(up).Sub(up), theme.sun),
		scene.Draw{Geometry: r.Stone, Tint: theme.stone, Material: &stoneLook},
		r.exit(),
	}
	if r.Ice != nil {
		nodes = append(nodes, scene.Draw{Geometry: r.Ice, Material: &iceLook})
	}
	nodes = r.appendThings(r.appendCrumbling(nodes, theme.stone))
	return scene.Scene{
		Camera: g.camera(),
		Nodes:  g.appendBall(nodes),
		Environment: scene.Environment{
			Sky: scene.Sky{Image: theme.sky}, Fog: scene.Fog{Start: 4, Density: 0.035}, Bloom: 0.6, ShadowDistance: 14,
		},
	}
}

// The camera is fixed in the ball's frame. On the title it circles the level instead.
func (g *Game) camera() scene.Camera {
	const behind, above, pitch, lens = 1.27, 1.04, 21.97 * halfTurn / 180, 1.286
	r := &g.Round
	if g.Phase == Title {
		middle, turn := vec.V3{X: 2, Y: 2, Z: 2}, vec.Yaw(0.5+0.12*r.Time)
		aside := turn.Rotate(vec.V3{X: -3})
		return scene.Camera{Eye: middle.Add(aside).Add(turn.Rotate(vec.V3{Y: 3.5, Z: 10})), Target: middle.Add(aside), FovY: 0.9}
	}
	up, forward := r.Ball.Frame()
	eye := r.Ball.Center().Sub(forward.Scale(behind)).Add(up.Scale(above))
	return scene.Camera{Eye: eye, Target: eye.Add(forward).Sub(up.Scale(math.Tan(pitch))), Up: up, FovY: lens}
}

func (g *Game) appendBall(nodes []scene.Node) []scene.Node {
	r := &g.Round
	up, _ := r.Ball.Frame()
	center, size := r.Ball.Center(), 2*radius
	switch {
	case g.Phase == Starting:
		size *= smooth(2 * g.InPhase)
	case r.Ending == Burst:
		return appendPieces(nodes, firstPieceID, center, up, g.InPhase, 0.07, color.Hex(0xff4040), nil)
	case r.Ending == Fell:
		center = center.Sub(up.Scale(fastestFall * g.InPhase))
	case g.Phase == Cleared || g.Phase == Won:
		center = center.Add(up.Scale(2.5 * g.InPhase * g.InPhase))
	}
	// A landing squashes it, and at rest it breathes.
	squash := 0.27 * math.Sin(2*halfTurn*r.Time/2.05)
	if since := (r.Time - r.LandedAt) / jumpTime; since < 1 {
		squash = 1.35*math.Sin(3*halfTurn*since)*(1-since)*(1-since) + squash*since*since
	}
	tall, spin := 1-0.37*squash, r.Ball.Spin
	return append(nodes, scene.Draw{
		ID: ballID, Mesh: "sphere", Pos: center.Sub(up.Scale(radius * (1 - tall))), Rot: r.Ball.Rot(),
		Scale: scene.Scale(size*(1+0.18*squash), size*tall, size*(1+0.18*squash)),
		Material: &scene.Material{
			Shader: "ball.glsl", Params: [4]float64{spin.X, spin.Y, spin.Z, spin.W}, Roughness: scene.Factor(0.3),
		},
	})
}

// A block that the ball is on trembles, and one that it has left falls to pieces.
func (r *Round) appendCrumbling(nodes []scene.Node, tint color.Color) []scene.Node {
	for cell, block := range r.Blocks {
		if block != Crumbling {
			continue
		}
		pos := cell.V3()
		if cell == r.Stood.Floor() {
			pos = pos.Add(r.Ball.Right().V3().Scale(0.008 * math.Sin(60*r.Time)))
		}
		nodes = append(nodes, scene.Draw{Pos: pos, Scale: scene.Uniform(0.98), Tint: tint, Material: &crackLook})
	}
	for i, rubble := range r.Rubble {
		nodes = appendPieces(nodes, firstPieceID+8*(i+1), rubble.Floor().V3(), rubble.Up.V3(), r.Time-rubble.At, 0.48, tint, &crackLook)
	}
	return nodes
}

// appendPieces adds the eight corners of something that burst a while ago.
func appendPieces(nodes []scene.Node, id int, at, up vec.V3, age, size float64, tint color.Color, look *scene.Material) []scene.Node {
	for i := 0; i < 8 && age < 1; i++ {
		way := vec.V3{X: float64(i&1) - 0.5, Y: float64(i>>1&1) - 0.5, Z: float64(i>>2) - 0.5}
		nodes = append(nodes, scene.Draw{
			ID: id + i, Pos: at.Add(way.Scale(size + 1.5*age)).Sub(up.Scale(4 * age * age)), Rot: vec.AxisAngle(way, 4*age),
			Scale: scene.Uniform(size * (1 - age)), Tint: tint, Material: look,
		})
	}
	return nodes
}

func (r *Round) appendThings(nodes []scene.Node) []scene.Node {
	for i, thing := range r.Things {
		if thing.Kind == Spikes {
			nodes = append(nodes, scene.Group{Pos: thing.Above(0), Rot: thing.Rot(), Children: spikeModel})
			continue
		}
		prize := prizes[thing.Kind]
		if left := 1 - (r.Time-thing.GoneAt)/prize.flash; thing.GoneAt > 0 && left > 0 {
			nodes = append(nodes, scene.Point(thing.Above(1), color.RGB(5, 4, 2).Scale(left), 2))
		} else if thing.GoneAt == 0 {
			nodes = append(nodes, scene.Group{
				ID: firstThingID + i, Pos: thing.Center(r.Time), Rot: thing.Rot().Mul(vec.Yaw(2 * halfTurn * prize.spin * r.Time)),
				Children: modelOf(thing.Kind, r.Fruit),
			})
		}
	}
	return nodes
}

// The exit is a dull red ring until every key is held, and then a bright green one.
func (r *Round) exit() scene.Node {
	glow := color.RGB(0.5, 0.02, 0.02)
	var beam []scene.Node
	if r.KeysLeft == 0 {
		glow = color.RGB(0.15, 2.2, 0.5).Scale(1 + 0.25*math.Sin(6*r.Time))
		for i := range 4 {
			rise := math.Mod(0.5*r.Time+float64(i)/4, 1)
			beam = append(beam, scene.Draw{
				Geometry: ring, Pos: vec.V3{Y: 0.9 * rise}, Scale: scene.Scale(0.34, 0.1, 0.34), Tint: glow.Alpha(0.8 * (1 - rise)), Material: scene.Glow(glow),
			})
		}
	}
	return scene.Group{Pos: r.Exit.Above(0), Rot: r.Exit.Rot(), Children: append(beam,
		scene.Draw{Mesh: "cylinder", Scale: scene.Scale(0.8, 0.02, 0.8), Tint: color.Hex(0x2a2f3d), Material: scene.Plastic(0.5)},
		scene.Draw{Geometry: ring, Scale: scene.Scale(0.34, 0.3, 0.34), Tint: glow.Scale(0.3), Material: scene.Glow(glow)},
		scene.Draw{Geometry: ring, Scale: scene.Scale(0.17, 0.25, 0.17), Tint: glow.Scale(0.3), Material: scene.Glow(glow)},
	)}
}

package main

// The prizes and the spikes, put together from built-in meshes and two turned ones.

import (
	"math"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

// lathe turns an outline about the Y axis. Its X is the distance from the axis.
func lathe(outline ...vec.V2) *scene.Geometry {
	const sides = 20
	var vertices []scene.Vertex
	var indices []int
	for i, point := range outline {
		along := outline[min(i+1, len(outline)-1)].Sub(outline[max(i-1, 0)]).Normalize()
		for side := range sides {
			turn := vec.Yaw(2 * halfTurn * float64(side) / sides)
			vertices = append(vertices, scene.Vertex{
				Pos: turn.Rotate(vec.V3{X: point.X, Y: point.Y}), Normal: turn.Rotate(vec.V3{X: along.Y, Y: -along.X}),
			})
			if here, next := i*sides+side, i*sides+(side+1)%sides; i > 0 {
				indices = append(indices, here-sides, next-sides, next, here-sides, next, here)
			}
		}
	}
	return scene.NewGeometry(vertices, indices)
}

func torus(thickness float64) *scene.Geometry {
	var outline []vec.V2
	for i := range 11 {
		outline = append(outline, vec.V2{X: 1}.Add(vec.V2{X: -thickness}.Rotate(2*halfTurn*float64(i)/10)))
	}
	return lathe(outline...)
}

func blob(pos vec.V3, wide, tall float64, hex int) scene.Draw {
	return scene.Draw{Mesh: "sphere", Pos: pos, Scale: scene.Scale(wide, tall, wide), Tint: color.Hex(hex), Material: scene.Plastic(0.35)}
}

// around returns copies of a Draw, evenly spaced about the Y axis.
func around(count int, d scene.Draw) (nodes []scene.Node) {
	for i := range count {
		nodes = append(nodes, scene.Group{Rot: vec.Yaw(2 * halfTurn * float64(i) / float64(count)), Children: []scene.Node{d}})
	}
	return nodes
}

func banana() (nodes []scene.Node) {
	for i := -5.0; i <= 5; i++ {
		thick := 0.025 + 0.055*math.Cos(0.27*i)
		nodes = append(nodes, blob(vec.V3{X: 0.16 * math.Sin(0.2*i), Y: 0.12 - 0.16*math.Cos(0.2*i)}, thick, thick, 0xffd83a))
	}
	return nodes
}

var (
	ring, bow = torus(0.12), torus(0.32)
	cone      = lathe(vec.V2{X: 1}, vec.V2{Y: 1})
	berry     = lathe(vec.V2{Y: -0.12}, vec.V2{X: 0.04, Y: -0.095}, vec.V2{X: 0.09}, vec.V2{X: 0.095, Y: 0.05}, vec.V2{X: 0.06, Y: 0.085}, vec.V2{Y: 0.09})

	gold, bronze = color.Hex(0xffd24a), color.Hex(0xe08a3c)
	polished     = &scene.Material{Metallic: scene.Factor(0.7), Roughness: scene.Factor(0.35), Emissive: color.RGB(0.2, 0.1, 0.01)}
	upright      = vec.Pitch(halfTurn / 2)
	stalk        = scene.Draw{Mesh: "cylinder", Pos: vec.V3{Y: 0.12}, Scale: scene.Scale(0.02, 0.08, 0.02), Tint: color.Hex(0x5b3b1e)}

	keyModel = []scene.Node{
		scene.Draw{Geometry: bow, Pos: vec.V3{Y: 0.11}, Rot: upright, Scale: scene.Uniform(0.06), Tint: gold, Material: polished},
		scene.Draw{Mesh: "cylinder", Pos: vec.V3{Y: -0.06}, Scale: scene.Scale(0.035, 0.24, 0.035), Tint: gold, Material: polished},
		scene.Draw{Pos: vec.V3{X: 0.04, Y: -0.16}, Scale: scene.Scale(0.08, 0.03, 0.025), Tint: gold, Material: polished},
		scene.Draw{Pos: vec.V3{X: 0.03, Y: -0.1}, Scale: scene.Scale(0.06, 0.03, 0.025), Tint: gold, Material: polished},
	}
	coinModel = []scene.Node{
		scene.Draw{Mesh: "cylinder", Rot: upright, Scale: scene.Scale(0.2, 0.02, 0.2), Tint: bronze, Material: polished},
		scene.Draw{Geometry: ring, Rot: upright, Scale: scene.Scale(0.1, 0.16, 0.1), Tint: bronze, Material: polished},
	}
	spikeModel = append(
		around(6, scene.Draw{Geometry: cone, Pos: vec.V3{X: 0.22}, Scale: scene.Scale(0.07, 0.22, 0.07), Tint: color.Hex(0xdde2ee), Material: scene.Metal(0.4)}),
		scene.Draw{Geometry: cone, Scale: scene.Scale(0.08, 0.27, 0.08), Tint: color.Hex(0xdde2ee), Material: scene.Metal(0.4)},
		scene.Draw{Mesh: "cylinder", Scale: scene.Scale(0.68, 0.03, 0.68), Tint: color.Hex(0x8a1f24)},
	)
	// Apple, watermelon, pumpkin, banana and strawberry.
	fruitModels = [fruitKinds][]scene.Node{
		append(around(3, blob(vec.V3{X: 0.025}, 0.19, 0.21, 0xe02b2b)), stalk, blob(vec.V3{X: 0.04, Y: 0.13}, 0.07, 0.015, 0x4caf3c)),
		append(around(8, blob(vec.V3{X: 0.032}, 0.18, 0.255, 0x1f6b2d)), blob(vec.V3{}, 0.238, 0.275, 0x7bc95a)),
		append(around(7, blob(vec.V3{X: 0.07}, 0.15, 0.2, 0xff8a1e)), stalk),
		banana(),
		append(around(5, blob(vec.V3{X: 0.04, Y: 0.09}, 0.07, 0.02, 0x3f9e3a)), scene.Draw{Geometry: berry, Tint: color.Hex(0xf0304a)}),
	}
)

// modelOf returns a prize's model. A fruit is the first kind that the player lacks.
func modelOf(kind Kind, fruitHeld int) []scene.Node {
	switch kind {
	case Key:
		return keyModel
	case Coin:
		return coinModel
	}
	return fruitModels[fruitHeld%fruitKinds]
}

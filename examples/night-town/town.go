package main

import (
	"math/rand"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

const (
	blocks    = 10   // along each side
	blockSize = 15.0 // metres, with its street
	pavement  = 10.6 // metres across
)

var paints = []color.Color{
	color.Hex(0xc9a88a), color.Hex(0x9fb0bd), color.Hex(0xb87c68), color.Hex(0xd8d0c0),
}

func blockCenter(index int) vec.V3 {
	x, z := float64(index%blocks), float64(index/blocks)
	return vec.V3{X: x - (blocks-1)/2.0, Z: z - (blocks-1)/2.0}.Scale(blockSize)
}

// box returns a cube that stands on a point.
func box(foot vec.V3, width, height float64, tint color.Color) scene.Draw {
	return scene.Draw{Pos: foot.Add(vec.V3{Y: height / 2}), Scale: scene.Scale(width, height, width), Tint: tint}
}

func buildTown() []scene.Node {
	random := rand.New(rand.NewSource(4))
	walls := &scene.Material{Shader: "windows.glsl"}
	nodes := []scene.Node{
		scene.Draw{Mesh: "plane", Scale: scene.Uniform(3000), Tint: color.Hex(0x6a6c74), Material: scene.Plastic(0.45)},
	}
	for block := range blocks * blocks {
		center := blockCenter(block)
		nodes = append(nodes, box(center, pavement, 0.15, color.Hex(0x98948c)))
		for lot := range 4 {
			foot := center.Add(vec.V3{X: 4.4*float64(lot%2) - 2.2, Z: 4.4*float64(lot/2) - 2.2})
			floors := 1 + random.Intn(2+int(100/(14+center.Len())))*2
			height := 1.5*float64(floors) + 0.3
			house := box(foot, 4, height, paints[random.Intn(len(paints))])
			house.Material = walls
			nodes = append(nodes, house, box(foot.Add(vec.V3{Y: height}), 4.3, 0.2, color.Hex(0x70727c)))
		}
	}
	return nodes
}

// buildLamps puts a lamp at each corner of every block, and a coloured one along one side.
func buildLamps() (nodes []scene.Node) {
	places := []vec.V3{{X: -6, Z: -6}, {X: 6, Z: -6}, {X: -6, Z: 6}, {X: 6, Z: 6}, {Z: 6}}
	neon := []color.Color{color.RGB(16, 2, 9), color.RGB(2, 11, 16), color.RGB(16, 9, 3)}
	for block := range blocks * blocks {
		for i, place := range places {
			foot, glow := blockCenter(block).Add(place), color.RGB(16, 9, 3)
			if i == 4 {
				glow = neon[block%len(neon)]
			}
			top := foot.Add(vec.V3{Y: 2.4})
			nodes = append(nodes, box(foot, 0.08, 2.3, color.Hex(0x202024)), scene.Point(top, glow, 6.5),
				scene.Draw{Pos: top, Scale: scene.Uniform(0.3), Material: scene.Glow(glow)})
		}
	}
	return nodes
}

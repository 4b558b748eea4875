package main

// The table and the floor that it stands on.

import (
	"math"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

func block(pos vec.V3, size scene.Scaling, tint color.Color, material *scene.Material) scene.Node {
	return scene.Draw{Mesh: "cube", Pos: pos, Scale: size, Tint: tint, Material: material}
}

func buildArena() scene.Group {
	nodes := []scene.Node{
		block(vec.V3{Y: -0.3}, scene.Scale(2*halfLength, 0.6, 2*halfWidth), color.Hex(0x2a3358), scene.Plastic(0.42)),
		block(vec.V3{Y: -2}, scene.Scale(70, 0.2, 50), color.Hex(0x161a33), scene.Plastic(0.6)),
	}
	nodes = append(nodes, markings()...)
	for side, sign := range []float64{-1, 1} {
		nodes = append(nodes, rail(sign)...)
		nodes = append(nodes, goal(sign, sideColors[side])...)
	}
	return scene.Group{Children: nodes}
}

// markings returns the dashes of the centre line, and the dots of the ring around the serve.
func markings() []scene.Node {
	const dots = 28
	paint := color.Hex(0x8793d6)
	glow := scene.Glow(paint.Scale(0.3))
	var nodes []scene.Node
	for z := 1.95; z < halfWidth; z += 0.72 {
		size := scene.Scale(0.08, 0.02, 0.4)
		nodes = append(nodes, block(vec.V3{Z: z}, size, paint, glow), block(vec.V3{Z: -z}, size, paint, glow))
	}
	for i := 0; i < dots; i++ {
		turn := vec.Yaw(2 * math.Pi * float64(i) / dots)
		nodes = append(nodes, scene.Draw{
			Mesh:     "cube",
			Pos:      turn.Rotate(vec.V3{Z: 1.4}),
			Rot:      turn,
			Scale:    scene.Scale(0.32, 0.02, 0.06),
			Tint:     paint,
			Material: glow,
		})
	}
	return nodes
}

// rail returns one long side: a steel bar with a strip of light along its top.
func rail(sign float64) []scene.Node {
	z := sign * (halfWidth + 0.2)
	light := color.Hex(0x9d7bff)
	return []scene.Node{
		block(vec.V3{Y: -0.15, Z: z}, scene.Scale(2*halfLength+0.3, 1, 0.4), color.Hex(0x59608c), scene.Metal(0.4)),
		block(vec.V3{Y: 0.36, Z: z}, scene.Scale(2*halfLength, 0.04, 0.1), light, scene.Glow(light.Scale(1.8))),
		scene.Point(vec.V3{Y: -0.6, Z: z + sign*1.4}, light.Scale(26), 9),
	}
}

// goal returns the lit line across one end.
func goal(sign float64, c color.Color) []scene.Node {
	x := sign * (halfLength + 0.06)
	return []scene.Node{
		block(vec.V3{X: x, Y: -0.29}, scene.Scale(0.12, 0.62, 2*halfWidth), c, scene.Glow(c.Scale(0.9))),
		scene.Point(vec.V3{X: x + sign*1.6, Y: -0.2}, c.Scale(70), 11),
	}
}

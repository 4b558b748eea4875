package main

// The table and its surroundings.

import (
	"math"

	"pawl/color"
	"pawl/scene"
	"pawl/vec"
)

var (
	felt      = scene.Plastic(0.85)
	feltColor = color.Hex(0x3a4678)
)

func block(pos vec.V3, size scene.Scaling, tint color.Color, material *scene.Material) scene.Node {
	return scene.Draw{Mesh: "cube", Pos: pos, Scale: size, Tint: tint, Material: material}
}

func buildArena() scene.Group {
	nodes := []scene.Node{
		block(vec.V3{Y: -0.3}, scene.Scale(2*halfLength, 0.6, 2*halfWidth), feltColor, felt),
		block(vec.V3{Y: -2}, scene.Scale(70, 0.2, 50), color.Hex(0x1c2142), scene.Plastic(0.9)),
	}
	nodes = append(nodes, markings()...)
	nodes = append(nodes, skyline()...)
	for side, sign := range []float64{-1, 1} {
		nodes = append(nodes, rail(sign)...)
		nodes = append(nodes, goal(sign, sideColors[side])...)
	}
	return scene.Group{Children: nodes}
}

// markings returns the dashes of the centre line, and the ring around the serve.
func markings() []scene.Node {
	paint := color.Hex(0x8793d6)
	glow := scene.Glow(paint.Scale(0.3))
	var nodes []scene.Node
	for z := 1.95; z < halfWidth; z += 0.72 {
		size := scene.Scale(0.08, 0.02, 0.4)
		nodes = append(nodes, block(vec.V3{Z: z}, size, paint, glow), block(vec.V3{Z: -z}, size, paint, glow))
	}
	return append(nodes,
		scene.Draw{Mesh: "cylinder", Scale: scene.Scale(2.9, 0.02, 2.9), Tint: paint, Material: glow},
		scene.Draw{Mesh: "cylinder", Scale: scene.Scale(2.74, 0.03, 2.74), Tint: feltColor, Material: felt},
	)
}

// rail returns one long side: a steel bar with a strip of light along its top.
func rail(sign float64) []scene.Node {
	z := sign * (halfWidth + 0.2)
	light := color.Hex(0x9d7bff)
	return []scene.Node{
		block(vec.V3{Y: -0.15, Z: z}, scene.Scale(2*halfLength+0.3, 1, 0.4), color.Hex(0x7880b8), scene.Metal(0.55)),
		block(vec.V3{Y: 0.36, Z: z}, scene.Scale(2*halfLength, 0.04, 0.1), light, scene.Glow(light.Scale(1.8))),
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

// skyline returns a curve of towers behind the table, lit from one side's colour to the other's.
func skyline() []scene.Node {
	const towers = 22
	var nodes []scene.Node
	for i := 0; i < towers; i++ {
		along := float64(i) / (towers - 1)
		across := 2*along - 1
		height := 0.7 + 3.4*across*across + 0.45*math.Sin(2.3*float64(i))
		base := vec.V3{X: 14.5 * across, Y: -1.9, Z: -10.5 + 3.5*across*across}
		c := sideColors[player].Lerp(sideColors[computer], along)
		nodes = append(nodes,
			block(base.Add(vec.V3{Y: height / 2}), scene.Scale(0.9, height, 0.9), color.Hex(0x39416e), nil),
			block(base.Add(vec.V3{Y: height - 0.2}), scene.Scale(0.94, 0.07, 0.94), c, scene.Glow(c.Scale(0.6))),
		)
	}
	return nodes
}

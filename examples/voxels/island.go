package main

// Making the island.

import (
	"math"
	"math/rand/v2"

	"pawl/color"
	"pawl/scene"
)

const (
	side     = 96
	height   = 40
	seaLevel = 4.6
)

// The materials, in the order of the palette.
const (
	air = iota
	grass
	earth
	stone
	sand
	snow
	wood
	leaves
	brick
)

var palette = []color.Color{
	color.Hex(0x74b043), color.Hex(0x8a6242), color.Hex(0x8d9099), color.Hex(0xe6d39a),
	color.Hex(0xf4f7ff), color.Hex(0x6b4628), color.Hex(0x2f7d3b), color.Hex(0xc4513c),
}

// groundAt returns how many cells are filled in a column: hills and a peak, sinking into the sea.
func groundAt(column, row int) int {
	x, z := float64(column)-side/2, float64(row)-side/2
	shore := 1 - math.Pow(math.Hypot(x, z)/(side/2)+0.05*math.Sin(5*math.Atan2(z, x)), 3)
	hills := 9 + 2.5*math.Sin(x/7)*math.Cos(z/9) + 1.2*math.Sin(x/4+z/5)
	peak := 21 * math.Exp(-((x+12)*(x+12)+(z+10)*(z+10))/190)
	return int(shore * (hills + peak))
}

func materialAt(y, ground int) int {
	switch {
	case ground <= 6:
		return sand
	case y >= 24:
		return snow
	case ground > 16 || y < ground-4:
		return stone
	case y == ground-1:
		return grass
	}
	return earth
}

func makeIsland() *scene.Grid {
	land := scene.NewGrid(side, height, side, palette...)
	for z := range side {
		for x := range side {
			ground := groundAt(x, z)
			for y := range ground {
				land.Set(x, y, z, materialAt(y, ground))
			}
		}
	}
	for range 60 {
		x, z := rand.IntN(side), rand.IntN(side)
		if y := groundAt(x, z); land.At(x, y-1, z) == grass && land.At(x, y+4, z) == air {
			plantTree(land, Cell{x, y, z}, 4+rand.IntN(3))
		}
	}
	return land
}

func plantTree(land *scene.Grid, foot Cell, trunk int) {
	for y := range trunk {
		land.Set(foot.X, foot.Y+y, foot.Z, wood)
	}
	fillBall(land, Cell{foot.X, foot.Y + trunk, foot.Z}, 2.5, leaves)
}

func fillBall(land *scene.Grid, center Cell, radius float64, material int) {
	reach := int(radius)
	for x := -reach; x <= reach; x++ {
		for y := -reach; y <= reach; y++ {
			for z := -reach; z <= reach; z++ {
				if float64(x*x+y*y+z*z) <= radius*radius {
					land.Set(center.X+x, center.Y+y, center.Z+z, material)
				}
			}
		}
	}
}

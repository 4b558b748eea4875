package scene

import (
	"math"

	"pawl/color"
	"pawl/vec"
)

func mix(hash, value uint64) uint64 {
	hash = (hash + value + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29 | 1<<63
}

// NewGeometry returns a mesh of triangles, which face the side that they look anticlockwise from.
// Each three indices make one; with no indices, each three vertices do. Both lists are copied. Keep
// the result for as long as it serves, since making it takes longer than drawing it.
func NewGeometry(vertices []Vertex, indices []int) *Geometry {
	count := len(indices)
	if indices == nil {
		count = len(vertices)
	}
	if count%3 != 0 {
		panic("scene: a Geometry needs three corners for each triangle")
	}
	g := &Geometry{vertices: append([]Vertex(nil), vertices...), indices: make([]uint32, count)}
	for i := range g.indices {
		index := i
		if indices != nil {
			index = indices[i]
		}
		if index < 0 || index >= len(vertices) {
			panic("scene: a Geometry has an index that is not that of a vertex")
		}
		g.indices[i] = uint32(index)
		g.version = mix(g.version, uint64(index))
	}
	for i := range vertices {
		v := &vertices[i]
		for _, number := range [...]float64{v.Pos.X, v.Pos.Y, v.Pos.Z, v.Normal.X, v.Normal.Y, v.Normal.Z,
			v.UV.X, v.UV.Y, v.Color.R, v.Color.G, v.Color.B, v.Color.A} {
			if number == number { // a NaN's bits differ between machines
				g.version += math.Float64bits(number)
			}
			g.version = mix(g.version, 0)
		}
	}
	return g
}

// The side of the chunks in which a Grid is meshed.
const chunk = 64

func chunks(cells uint32) int { return (int(cells) + chunk - 1) / chunk }

// NewGrid returns an empty Grid of up to 2048 cells a side. The cell (x, y, z) fills the unit cube
// from that point, within its Draw.
func NewGrid(width, height, depth int, palette ...color.Color) *Grid {
	if min(width, height, depth) < 1 || max(width, height, depth) > 2048 {
		panic("scene: each side of a Grid must be from 1 to 2048")
	}
	g := &Grid{Palette: palette, width: uint32(width), height: uint32(height), depth: uint32(depth)}
	g.cells = make([]uint16, width*height*depth)
	g.versions = make([]uint64, chunks(g.width)*chunks(g.height)*chunks(g.depth))
	return g
}

// Size returns the number of cells along X, Y and Z.
func (g *Grid) Size() (width, height, depth int) { return int(g.width), int(g.height), int(g.depth) }

func (g *Grid) holds(x, y, z int) bool {
	return uint(x) < uint(g.width) && uint(y) < uint(g.height) && uint(z) < uint(g.depth)
}

func (g *Grid) index(x, y, z int) int { return x + int(g.width)*(y+int(g.height)*z) }

// At returns a cell's material: 0 if it is empty, or outside the Grid.
func (g *Grid) At(x, y, z int) int {
	if !g.holds(x, y, z) {
		return 0
	}
	return int(g.cells[g.index(x, y, z)])
}

func (g *Grid) note(x, y, z int, edit uint64) {
	if g.holds(x, y, z) {
		version := &g.versions[x/chunk+chunks(g.width)*(y/chunk+chunks(g.height)*(z/chunk))]
		*version = mix(*version, edit)
	}
}

// Set gives a cell a material, from 1 to 65535, or empties it with 0. It ignores a cell outside the
// Grid. Only the chunks that an edit can show in are meshed again.
func (g *Grid) Set(x, y, z, material int) {
	if material < 0 || material > math.MaxUint16 {
		panic("scene: a material must be from 0 to 65535")
	}
	if !g.holds(x, y, z) || g.At(x, y, z) == material {
		return
	}
	g.cells[g.index(x, y, z)] = uint16(material)
	edit := uint64(g.index(x, y, z))<<16 | uint64(material)
	g.note(x, y, z, edit)
	for side := -1; side <= 1; side += 2 {
		if (x+side)>>6 != x>>6 {
			g.note(x+side, y, z, edit)
		}
		if (y+side)>>6 != y>>6 {
			g.note(x, y+side, z, edit)
		}
		if (z+side)>>6 != z>>6 {
			g.note(x, y, z+side, edit)
		}
	}
}

// A GridHit is where a ray met a Grid.
type GridHit struct {
	// X, Y and Z give the cell.
	X, Y, Z int
	// Normal points out of the face that the ray came through. It is zero if the ray began inside.
	Normal vec.V3
	// Distance is along the ray.
	Distance float64
}

// Raycast finds the first cell that is not empty within a distance, in the Grid's own coordinates.
func (g *Grid) Raycast(origin, dir vec.V3, distance float64) (hit GridHit, ok bool) {
	dir = dir.Normalize()
	from, along := [3]float64{origin.X, origin.Y, origin.Z}, [3]float64{dir.X, dir.Y, dir.Z}
	size := [3]int{int(g.width), int(g.height), int(g.depth)}
	var cell, step [3]int
	var next, normal [3]float64 // the distance to each axis's next face
	for axis := range 3 {
		cell[axis], next[axis] = int(math.Floor(from[axis])), math.Inf(1)
		if along[axis] > 0 {
			step[axis], next[axis] = 1, (float64(cell[axis]+1)-from[axis])/along[axis]
		} else if along[axis] < 0 {
			step[axis], next[axis] = -1, (float64(cell[axis])-from[axis])/along[axis]
		}
	}
	for travelled := 0.0; travelled <= distance; {
		if g.At(cell[0], cell[1], cell[2]) != 0 {
			return GridHit{cell[0], cell[1], cell[2], vec.V3{X: normal[0], Y: normal[1], Z: normal[2]}, travelled}, true
		}
		nearest := 0
		for axis := range 3 {
			if cell[axis] < 0 && step[axis] <= 0 || cell[axis] >= size[axis] && step[axis] >= 0 {
				return GridHit{}, false
			}
			if next[axis] < next[nearest] {
				nearest = axis
			}
		}
		travelled, normal = next[nearest], [3]float64{}
		normal[nearest] = float64(-step[nearest])
		cell[nearest] += step[nearest]
		next[nearest] += 1 / math.Abs(along[nearest])
	}
	return GridHit{}, false
}

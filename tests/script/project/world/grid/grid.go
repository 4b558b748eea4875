// Package grid has a generic type that other packages instantiate.
package grid

import "example.com/quest/log"

type Grid[T any] struct{ cells [2]T }

var writes int

func (g *Grid[T]) Set(at int, v T) int {
	g.cells[at] = v
	writes++
	return writes
}

func init() { log.Note("grid.init") }

// Package world uses a package in a folder of its own.
package world

import (
	"example.com/quest/log"
	"example.com/quest/world/grid"
)

type Tile uint8

var (
	Tiles grid.Grid[Tile]
	Order = log.Note("world.var")
)

func init() { Tiles.Set(1, 7) }

package main

// Levels are the files in assets/levels. Each is a scene of one entity with a Level.

import (
	"fmt"
	"strings"

	"pawl/world"
)

const levelCount = 10

// A Level is what a file gives.
type Level struct {
	Name, Hint string
	Theme      Theme
	Seconds    int `default:"99"`
	// Layers go from the bottom up. In a row, # is stone, ~ ice, % a block that crumbles, and . air.
	// A letter of onTop is stone with that thing on top.
	Layers [][]string
	// Things are those on other sides, or on other kinds of block.
	Things []Placing
}

// A Placing puts a thing on a side of the block at (column, layer, row).
type Placing struct {
	Kind  Kind
	Block Cell
	Side  Side
}

// A Block is what fills a Cell.
type Block int

// The kinds of Block.
const (
	Air Block = iota
	Stone
	Ice
	Crumbling
)

// Blocks are those of one level.
type Blocks map[Cell]Block

// Has reports whether a Cell is filled.
func (b Blocks) Has(c Cell) bool { return b[c] != Air }

// A Kind is a kind of thing on a Face.
type Kind int

// The kinds of thing.
const (
	Start Kind = iota
	Exit
	Key
	Coin
	Fruit
	Spikes
)

const onTop = "SEkcf^" // by Kind

func loadLevel(number int) Level {
	entity := world.Load(fmt.Sprintf("levels/%02d.scene.ron", number))
	defer world.Destroy(entity)
	return *world.Get[Level](entity)
}

// unpack returns the level's blocks, and everything that stands on them.
func (l Level) unpack() (Blocks, []Placing) {
	blocks, things := Blocks{}, append([]Placing(nil), l.Things...)
	for y, layer := range l.Layers {
		for z, row := range layer {
			for x, letter := range row {
				if kind := strings.IndexRune(onTop, letter); kind >= 0 {
					things, letter = append(things, Placing{Kind(kind), Cell{x, y, z}, Top}), '#'
				}
				if block := strings.IndexRune(".#~%", letter); block < 0 {
					panic(fmt.Sprintf("the level %q has a %q, which is no block", l.Name, letter))
				} else if Block(block) != Air {
					blocks[Cell{x, y, z}] = Block(block)
				}
			}
		}
	}
	return blocks, things
}

package main

import (
	"fmt"

	"example.com/quest/log"
	"example.com/quest/shapes"
	place "example.com/quest/world"
	"example.com/quest/world/grid"
)

var second = log.Note("main.var")

// Its method does not replace the unexported one of another package.
type Triangle struct{ shapes.Square }

func (Triangle) sides() int { return 3 }

func init() { log.Note("main.init") }

func main() {
	fmt.Println(log.Lines, first, place.Order)
	var own grid.Grid[Triangle]
	place.Order++
	fmt.Println(own.Set(0, Triangle{}), place.Tiles, place.Order)
	fmt.Printf("%T %T %+v\n", own, &place.Tiles, own)
	var t any = Triangle{}
	fmt.Println(shapes.Sides(Triangle{}), shapes.Sides(t.(shapes.Shape)))
	fmt.Println(t.(interface{ sides() int }).sides())
	_, ok := any(shapes.Square{}).(interface{ sides() int })
	fmt.Println(ok)
}

// String, Error and GoString stand in for values, except behind unexported fields.
package main

import (
	"fmt"
)

type level int

func (l level) String() string { return [...]string{"low", "high"}[l] }

type both struct{}

func (both) String() string { return "string" }

func (both) Error() string { return "error" }

func (both) GoString() string { return "go" }

type byPointer struct{ N int }

func (p *byPointer) String() string { return fmt.Sprintf("<%d %v>", p.N, level(1)) }

type inner struct{ L level }

type outer struct {
	Shown  level
	hidden level
	inner
	B both
	P *byPointer
	V byPointer
}

type embeds struct {
	level
	both
}

type large struct{ Cells [40]int }

func (l large) String() string { return fmt.Sprint("large", l.Cells[39]) }

type letter byte

func (l letter) String() string { return "L" }

func main() {
	o := outer{1, 1, inner{0}, both{}, &byPointer{7}, byPointer{8}}
	fmt.Printf("%v\n%+v\n%v\n", o, &o, embeds{})
	fmt.Printf("%d %s %q %x %6v|%-6s|%.2s %#v %#v %c\n", level(1), level(1), level(0), level(0), level(0), level(1), level(1), level(1), []both{{}}, level(65))
	fmt.Println([]level{0, 1}, map[level]level{1: 0, 0: 1}, []fmt.Stringer{level(0), nil}, []large{{[40]int{39: 5}}})
	fmt.Printf("%v %s %d\n", []letter{65}, []letter{65}, []letter{65})
	fmt.Print(level(0), level(1), "a", "b", 1, 2, nil, "\n")
}

package main

import (
	"math"
	"math/rand"

	"pawl/shape"
	"pawl/vec"
)

// A leg of the route starts with a turn to its heading, in degrees right of -Z.
type leg struct {
	Name                   string
	Length, Heading, Hills float64
	Trees                  []shape.Shape
	Woods                  float64 // trees to a row
	Herd                   *species
}

var route = []leg{
	{"Park gate", 260, 0, 1, acacia, 0.7, gazelle},
	{"Zebra flats", 320, 22, 1.5, acacia, 0.5, zebra},
	{"Thorn ridge", 300, -14, 5, acacia, 1, giraffe},
	{"Elephant walk", 340, 12, 2, baobab, 0.35, elephant},
	{"Fever tree bend", 240, -30, 2, feverTree, 1.5, gazelle},
	{"Flamingo pans", 320, 4, 0, palm, 0.6, flamingo},
	{"The rollers", 380, 24, 6, acacia, 0.6, zebra},
	{"Rhino hollow", 280, -10, 3, feverTree, 0.8, rhino},
	{"Baobab avenue", 320, 10, 1, baobab, 0.9, giraffe},
	{"Switchback", 220, -32, 4, flameTree, 1, gazelle},
	{"Long view", 360, 16, 6, acacia, 0.3, elephant},
	{"Palm springs", 280, -8, 0, palm, 1.4, flamingo},
	{"Flame tree hill", 280, 30, 5, flameTree, 1.1, zebra},
	{"Tall necks", 300, -6, 2, acacia, 0.9, giraffe},
	{"Horn pass", 260, -28, 5, baobab, 0.4, rhino},
	{"The great herd", 340, 8, 2, acacia, 0.4, zebra},
	{"Last water", 260, -16, 0, palm, 0.7, flamingo},
	{"Sundown road", 320, 14, 3, acacia, 0.6, elephant},
	{"Camp", 300, 3, 1, acacia, 0.7, giraffe},
}

var routeLength = func() (sum float64) {
	for _, l := range route {
		sum += l.Length
	}
	return sum
}()

// The land is rows across Z, each level from side to side, so painting them in order is right.
const rowLength, rowsInSight, rowsBehind, roadHalf = 4.0, 130, 4, 3.4

type place struct {
	Pos     vec.V3 // of the middle of the road
	Heading float64
}

type row struct {
	place
	Props []prop
	Pond  float64 // how far to the right one lies; 0 for none
}

// A prop is a drawing, or else an animal.
type prop struct {
	Right, Scale, Flip float64
	Sight              float64 // the distance at which it has faded out
	Shapes             []shape.Shape
	Animal             *species
}

var rows = survey()

func legAt(along float64) (index int, start float64) {
	for index < len(route)-1 && along >= start+route[index].Length {
		start += route[index].Length
		index++
	}
	return index, start
}

func placeAt(along float64) place {
	whole, part := math.Modf(along/rowLength + rowsBehind)
	a, b := &rows[int(whole)], &rows[int(whole)+1]
	return place{a.Pos.Lerp(b.Pos, part), a.Heading + (b.Heading-a.Heading)*part}
}

func smooth(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

func survey() []row {
	dice := rand.New(rand.NewSource(19))
	all := make([]row, int(routeLength/rowLength)+rowsInSight+2*rowsBehind)
	x := 0.0
	for i := range all {
		along := rowLength * float64(i-rowsBehind)
		index, start := legAt(along)
		now, was, turned := &route[index], &route[max(index-1, 0)], smooth((along-start)/120)
		heading := (was.Heading + (now.Heading-was.Heading)*turned) * math.Pi / 180
		height := (was.Hills + (now.Hills-was.Hills)*turned) * math.Sin(along/44)
		x += rowLength * math.Tan(heading)
		all[i].place = place{vec.V3{X: x, Y: height, Z: -along}, heading}
		all[i].furnish(dice, now, i, along-start, now.Heading-was.Heading)
	}
	return all
}

// furnish fills a row that is some way into a leg, which began with a turn.
func (r *row) furnish(dice *rand.Rand, l *leg, number int, into, turn float64) {
	side := func() float64 { return float64(2*dice.Intn(2) - 1) }
	scatter := func(chance, near, far, sight float64, shapes []shape.Shape, animal *species) {
		for ; dice.Float64() < chance; chance-- {
			out := near + (far-near)*math.Pow(dice.Float64(), 2)
			r.Props = append(r.Props, prop{side() * out, 0.8 + 0.45*dice.Float64(), side(), sight,
				shapes, animal})
		}
	}
	scatter(0.1, 120, 330, 520, hill, nil)
	scatter(l.Woods, 12, 170, 520, l.Trees, nil)
	scatter(0.15, 8, 60, 300, rocks, nil)
	scatter(0.5, 7, 70, 220, bush, nil)
	scatter(4, 5.2, 26, 70, tuft, nil)
	if into > 110 && into < 250 {
		scatter(l.Herd.Numbers, 7.5, 34, 330, nil, l.Herd)
		if l.Herd == flamingo && number%6 == 0 {
			r.Pond = 24 * float64(number/6%2*2-1)
		}
	}
	if outside := -math.Copysign(1, turn); turn != 0 && into < 120 && number%3 == 0 {
		r.Props = append(r.Props, prop{5.6 * outside, 1, -outside, 240, chevron, nil})
	} else if number%8 == 0 {
		r.Props = append(r.Props, prop{4.9, 1, 1, 160, marker, nil}, prop{-4.9, 1, 1, 160, marker,
			nil})
	}
	if into >= 200 && into < 200+rowLength && l.Hills >= 3 {
		r.Props = append(r.Props, prop{15 * side(), 1, 1, 520, tower, nil})
	}
}

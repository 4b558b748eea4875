package main

import (
	"strings"

	"pawl/physics"
	"pawl/scene"
	"pawl/vec"
	"pawl/world"
)

// # is ground, = a ledge to jump up through, ~ a raft, o a coin, b a beetle, ^ spikes and F the flag.
const level = `
                                             ooo
                       ooo                  =====           o o
                      =====                                         F
            o                            ===                   ########
          o   o    ===                               ########  ########
                            b      o o              #########  ########
 @                     ###########       b          #########  ########
#########   #######    ###########  ~   #######^^############  ########
#########   #######    ###########      #####################  ########`

// The cells of assets/sheet.png.
const grass, earth, ledge, spikes, flag, coin, beetle, standing, running = 0, 1, 2, 3, 4, 5, 7, 9, 10

type (
	Coin   struct{}
	Hazard struct{}
	Flag   struct{}
	Raft   struct{ Home float64 }
	Beetle struct{ Way float64 }
)

func sprite(cell int) scene.Sprite {
	return scene.Sprite{Image: "sheet.png", Frame: scene.Cell(cell, 12, 16, 16), Pixelated: true}
}

// build spawns the level, and returns where the hero starts.
func build() (start vec.V3) {
	rows := strings.Split(level, "\n")
	plank := physics.Collider{Shape: physics.Box(1, 0.4, 1), Pos: vec.V3{Y: 0.3}, OneWay: true}
	for y, row := range rows {
		for x, letter := range row {
			at := world.Transform{Pos: vec.V3{X: float64(x), Y: float64(len(rows) - 1 - y)}}
			switch letter {
			case '#':
				cell := grass
				if above := rows[y-1]; x < len(above) && above[x] == '#' {
					cell = earth
				}
				world.Spawn(at, sprite(cell), physics.Collider{})
			case '=':
				world.Spawn(at, sprite(ledge), plank)
			case '~':
				wide := sprite(ledge)
				at.Scale, wide.Size = scene.Scale(2, 1, 1), vec.V2{X: 1, Y: 1}
				world.Spawn(at, wide, plank, physics.Body{Kind: physics.Kinematic}, Raft{at.Pos.X + 0.5})
			case '^':
				world.Spawn(at, sprite(spikes), Hazard{}, physics.Collider{Shape: physics.Box(0.8, 0.4, 1), Pos: vec.V3{Y: -0.3}, Sensor: true})
			case 'o':
				world.Spawn(at, sprite(coin), Coin{}, physics.Collider{Shape: physics.Sphere(0.35), Sensor: true})
			case 'F':
				world.Spawn(at, sprite(flag), Flag{}, physics.Collider{Sensor: true})
			case 'b':
				world.Spawn(at, sprite(beetle), Beetle{-1}, physics.Collider{Shape: physics.Box(0.8, 0.6, 1), Pos: vec.V3{Y: -0.2}, Sensor: true})
			case '@':
				start = at.Pos
			}
		}
	}
	return start
}

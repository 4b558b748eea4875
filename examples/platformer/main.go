// Hillhop is a platformer: sprites, entities and a character controller.
package main

import (
	"fmt"
	"math"

	"pawl/color"
	"pawl/input"
	"pawl/physics"
	"pawl/scene"
	"pawl/sound"
	"pawl/ui"
	"pawl/vec"
	"pawl/world"
)

const runSpeed, jumpSpeed, grace = 7.5, 15, 0.1

type Game struct {
	Hero        world.Entity
	Safe        vec.V3  // where a fall puts the hero back
	Camera      float64 // its X
	Time        float64
	Footing     float64 // seconds left in which to jump after leaving the ground
	Wish        float64 // seconds for which an early press still counts
	Coins, Hurt int
	HasWon      bool
}

var hills = []color.Color{color.Hex(0xb4e4ea), color.Hex(0x9ad8cf), color.Hex(0x7fc7ae)}

var (
	hop     = sound.Synth{Wave: sound.Square, Hz: 260, EndHz: 620, Release: 0.14}
	chime   = sound.Synth{Wave: sound.Square, Hz: 988, Release: 0.07, Then: sound.Notes{1319}}
	squash  = sound.Synth{Wave: sound.Noise, Hz: 900, EndHz: 150, Release: 0.15}
	ouch    = sound.Synth{Wave: sound.Saw, Hz: 330, EndHz: 70, Release: 0.4}
	fanfare = sound.Synth{Wave: sound.Triangle, Hz: 523, Hold: 0.1, Release: 0.05, Then: sound.Notes{659, 784, 1047}}
)

func Init() *Game {
	physics.Gravity = vec.V3{Y: -36}
	g := &Game{}
	g.begin()
	return g
}

func (g *Game) begin() {
	for e := range world.All[world.Transform]() {
		world.Destroy(e)
	}
	*g = Game{Safe: build()}
	hero := sprite(standing)
	hero.Layer = 1
	g.Hero = world.Spawn(world.Transform{Pos: g.Safe}, hero,
		physics.Character{Lock: physics.Lock2D}, physics.Collider{Shape: physics.Capsule(0.3, 0.96)})
}

func (g *Game) Step(in input.State) {
	if in.UI.Clicked("again") {
		g.begin()
	}
	if world.Paused = g.HasWon; g.HasWon {
		return
	}
	g.Time += in.Dt
	g.steer(in)
	g.meet()
	world.Each2(func(_ world.Entity, raft *Raft, at *world.Transform) {
		at.Pos.X = raft.Home + 1.5*math.Sin(1.3*g.Time)
	})
	world.Each3(func(_ world.Entity, b *Beetle, at *world.Transform, s *scene.Sprite) {
		ahead := at.Pos.Add(vec.V3{X: 0.5 * b.Way})
		if _, isFirm := physics.Raycast(ahead, vec.V3{Y: -1}, 2, physics.Filter{Skip: g.Hero}); !isFirm {
			b.Way = -b.Way
		}
		at.Pos.X += 2 * b.Way * in.Dt
		s.Frame, s.FlipX = sprite(beetle+int(6*g.Time)%2).Frame, b.Way < 0
	})
	world.Each2(func(_ world.Entity, _ *Coin, s *scene.Sprite) { s.Frame = sprite(coin + int(4*g.Time)%2).Frame })
}

func (g *Game) steer(in input.State) {
	hero, pos := world.Get[physics.Character](g.Hero), world.Get[world.Transform](g.Hero).Pos
	run, jump := in.Action("run").Value, in.Action("jump")
	hero.Walk(vec.V3{X: hero.Velocity.X + (run*runSpeed-hero.Velocity.X)*14*in.Dt})
	g.Footing, g.Wish = g.Footing-in.Dt, g.Wish-in.Dt
	if hero.Grounded {
		g.Footing = grace
	}
	if jump.Pressed {
		g.Wish = grace
	}
	if g.Footing > 0 && g.Wish > 0 {
		g.Footing, g.Wish = 0, 0
		hero.Jump(jumpSpeed)
		hop.Play()
	} else if jump.Released && hero.Velocity.Y > 0 {
		hero.Velocity.Y /= 2
	}

	look := world.Get[scene.Sprite](g.Hero)
	look.Frame = sprite(standing).Frame
	if run != 0 {
		look.Frame, look.FlipX = sprite(running+int(10*g.Time)%2).Frame, run < 0
	}
	if hero.Grounded && !world.Has[Raft](hero.Ground) {
		g.Safe = world.Locate(hero.Ground).Pos.Add(vec.V3{Y: 1})
	}
	if pos.Y < -3 {
		g.hurt()
	}
	g.Camera += (pos.X - g.Camera) * 5 * in.Dt
}

func (g *Game) meet() {
	physics.EachHit(func(c physics.Collision, _ *physics.Character, _ *Coin) {
		world.Destroy(c.Other)
		g.Coins++
		chime.Play()
	})
	physics.EachHit(func(c physics.Collision, hero *physics.Character, _ *Beetle) {
		if hero.Velocity.Y >= 0 {
			g.hurt()
			return
		}
		world.Destroy(c.Other)
		hero.Jump(0.7 * jumpSpeed)
		squash.Play()
	})
	physics.EachHit(func(physics.Collision, *physics.Character, *Hazard) { g.hurt() })
	physics.EachHit(func(physics.Collision, *physics.Character, *Flag) {
		g.HasWon = true
		fanfare.Play()
	})
}

func (g *Game) hurt() {
	world.Get[world.Transform](g.Hero).Pos = g.Safe
	world.Get[physics.Character](g.Hero).Velocity = vec.V3{}
	g.Hurt++
	ouch.Play()
}

func (g *Game) View() scene.Scene {
	middle := vec.V3{X: min(max(g.Camera, 11), 59), Y: 6}
	s := scene.Scene{
		Camera2D:    scene.Camera2D{Pos: middle, Height: 13},
		Environment: scene.Environment{Background: color.Hex(0x8fd3f4)},
		UI:          ui.Panel(ui.LeftTop, ui.Label(fmt.Sprintf("Coins %d    %.1f s", g.Coins, g.Time))),
	}
	for i := range 12 { // hills, which pass at half speed
		width := float64(16 - i%3*3)
		s.Nodes = append(s.Nodes, scene.Sprite{ID: 1 + i, Image: "hill.png", Layer: i%3 - 3, Size: vec.V2{X: width},
			Pos: vec.V3{X: float64(5*i) - 12 + middle.X/2, Y: width/4 - 0.5}, Tint: hills[i%3], Pixelated: true})
	}
	if g.HasWon {
		s.UI = ui.Menu(ui.Text{Text: "You made it!", Size: 48},
			ui.Label(fmt.Sprintf("%d coins and %d mishaps in %.1f seconds", g.Coins, g.Hurt, g.Time)),
			ui.Button{Tag: "again", Text: "Again"})
	}
	return s
}

// Swarm is a twin-stick shooter: plain slices for its state, and vector shapes for its picture.
package main

import (
	"math"
	"math/rand"
	"slices"

	"pawl/input"
	"pawl/scene"
	"pawl/sound"
	"pawl/vec"
)

const shipRadius, shipSpeed, shotSpeed, warning = 10, 260, 720, 0.8

// A Thing is the ship, a shot, a foe or a spark.
type Thing struct {
	Pos, Vel vec.V2
	Age      float64
	Kind     int // an index of kinds
	Health   int
}

type Game struct {
	Ship                Thing
	Shots, Foes, Sparks []Thing
	Aim, Reload, Shake  float64
	Wave, Score, Best   int
}

var (
	arena = vec.Rect{X: 24, Y: 72, W: 912, H: 444}
	pew   = sound.Synth{Wave: sound.Triangle, Hz: 900, EndHz: 300, Release: 0.07}
	pop   = sound.Synth{Wave: sound.Noise, Hz: 2400, EndHz: 200, Release: 0.25}
	crash = sound.Synth{Wave: sound.Noise, Hz: 900, EndHz: 40, Release: 0.9}
)

func Init() *Game {
	scene.Load("best", "Best")
	return &Game{}
}

func (g *Game) Step(in input.State) {
	if in.UI.Clicked("play") {
		*g = Game{Best: g.Best, Ship: Thing{Pos: vec.V2{X: 480, Y: 270}, Health: 3}}
	}
	if g.Ship.Health > 0 {
		g.steer(in)
		g.chase(in.Dt)
	}
	for _, things := range [][]Thing{g.Shots, g.Sparks} {
		for i := range things {
			things[i].move(in.Dt)
		}
	}
	g.Shots = slices.DeleteFunc(g.Shots, func(t Thing) bool { return t.Health == 0 || !arena.Contains(t.Pos) })
	g.Sparks = slices.DeleteFunc(g.Sparks, func(t Thing) bool { return t.Age > 0.5 })
	g.Shake = max(g.Shake-30*in.Dt, 0)
}

func (t *Thing) move(dt float64) { t.Pos, t.Age = t.Pos.Add(t.Vel.Scale(dt)), t.Age+dt }

func (g *Game) steer(in input.State) {
	g.Ship.Vel = g.Ship.Vel.Lerp(in.Stick("move x", "move y").Scale(shipSpeed), 12*in.Dt)
	g.Ship.move(in.Dt)
	g.Ship.Pos = arena.Clamp(g.Ship.Pos)

	aim := in.Stick("aim x", "aim y")
	if in.Mouse.Held(input.MouseLeft) {
		aim = in.Mouse.Canvas.Sub(g.Ship.Pos)
	}
	g.Reload -= in.Dt
	if aim.Len() > 0 {
		g.Aim = aim.Angle()
		if g.Reload <= 0 {
			g.Reload = 0.1
			way := vec.Polar(shotSpeed, g.Aim+0.03*rand.NormFloat64())
			g.Shots = append(g.Shots, Thing{Pos: g.Ship.Pos, Vel: way, Health: 1})
			pew.Play()
		}
	}
}

func (g *Game) chase(dt float64) {
	if len(g.Foes) == 0 {
		g.nextWave()
	}
	for i := range g.Foes {
		foe, kind := &g.Foes[i], kinds[g.Foes[i].Kind]
		foe.move(dt)
		if foe.Age < warning {
			continue
		}
		foe.Vel = foe.Vel.Lerp(g.Ship.Pos.Sub(foe.Pos).Normalize().Scale(kind.Speed), kind.Agility*dt)
		for _, other := range g.Foes {
			if away := foe.Pos.Sub(other.Pos); away.Len() < 2*kind.Radius {
				foe.Vel = foe.Vel.Add(away.Normalize().Scale(600 * dt))
			}
		}
		foe.Pos = arena.Clamp(foe.Pos)
		g.collide(foe, kind)
	}
	g.Foes = slices.DeleteFunc(g.Foes, func(t Thing) bool { return t.Health == 0 })
}

func (g *Game) collide(foe *Thing, kind Kind) {
	for i := range g.Shots {
		if shot := &g.Shots[i]; shot.Health > 0 && shot.Pos.Dist(foe.Pos) < kind.Radius+4 {
			shot.Health = 0
			g.burst(shot.Pos, foe.Kind, 4)
			if foe.Health--; foe.Health == 0 {
				g.Score += 10 * kind.Health
				g.burst(foe.Pos, foe.Kind, 20)
				pop.Play()
				return
			}
		}
	}
	// The ship is safe while it is young, and a crash makes it young again.
	if g.Ship.Age > 2 && foe.Pos.Dist(g.Ship.Pos) < kind.Radius+shipRadius {
		foe.Health, g.Ship.Age, g.Shake = 0, 0, 14
		g.burst(g.Ship.Pos, foe.Kind, 80)
		crash.Play()
		input.Rumble(0, 1, 0.5, 0.3)
		if g.Ship.Health--; g.Ship.Health == 0 && g.Score > g.Best {
			g.Best = g.Score
			scene.Save("best")
		}
	}
}

func (g *Game) nextWave() {
	g.Wave++
	for len(g.Foes) < 3+3*g.Wave {
		pos := vec.V2{X: arena.X + arena.W*rand.Float64(), Y: arena.Y + arena.H*rand.Float64()}
		if kind := rand.Intn(min(g.Wave, len(kinds))); pos.Dist(g.Ship.Pos) > 220 {
			g.Foes = append(g.Foes, Thing{Pos: pos, Kind: kind, Health: kinds[kind].Health, Age: -rand.Float64()})
		}
	}
}

func (g *Game) burst(pos vec.V2, kind, sparks int) {
	for range sparks {
		way := vec.Polar(60+300*rand.Float64(), 2*math.Pi*rand.Float64())
		g.Sparks = append(g.Sparks, Thing{Pos: pos, Vel: way, Kind: kind})
	}
}

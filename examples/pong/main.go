// Pong against the computer. W and S or a gamepad move, Escape pauses, and the first to five wins.
//
// This file holds the three calls that the engine makes and the flow of a match.
package main

import (
	"pawl/input"
	"pawl/scene"
	"pawl/sound"
)

const (
	winningScore = 5
	serveDelay   = 1.2 // seconds
)

// The two sides, as indices of Game.Paddles and Game.Scores.
const (
	player = iota
	computer
)

// Game is all of the state.
type Game struct {
	Paddles [2]Paddle
	Scores  [2]int
	Ball    Ball
	Effects Effects
	Menu    Menu
	Wait    float64 // seconds until the next serve
}

// Init is called once.
func Init() *Game {
	loadSettings()
	return newMatch()
}

func newMatch() *Game {
	g := &Game{}
	g.Paddles[player].X = -paddleX
	g.Paddles[computer].X = paddleX
	g.prepareServe(player)
	return g
}

// Step is called 120 times a second.
func (g *Game) Step(in input.State) {
	g.Menu.Step(in)
	if in.UI.Clicked("again") {
		*g = *newMatch()
	}
	if g.Menu.Open {
		return
	}

	g.Paddles[player].Move(in.Action("steer").Value*playerSpeed, in.Dt)
	g.Paddles[computer].Chase(g.Ball, in.Dt)
	g.Effects.Step(g.Ball, in.Dt)

	if _, over := g.winner(); over {
		return
	}
	if g.Wait > 0 {
		g.Wait -= in.Dt
	} else {
		g.rally(in.Dt)
	}
}

// View is called after every step.
func (g *Game) View() scene.Scene {
	return scene.Scene{
		Camera:      g.camera(),
		Environment: scene.Environment{Background: night},
		Nodes:       g.nodes(),
		UI:          g.hud(),
		Mix:         sound.Mix{Gain: sound.Gain(volume)},
	}
}

func (g *Game) rally(dt float64) {
	before := g.Ball.Pos
	if g.Ball.Fly(dt) {
		g.Effects.Burst(g.Ball.Pos, ballColor, 6)
		playAt(railSound, g.Ball.Pos, 1)
	}
	for side := range g.Paddles {
		paddle := &g.Paddles[side]
		if paddle.Return(&g.Ball, before) {
			g.Effects.Burst(g.Ball.Pos, sideColors[side], 14)
			playAt(paddleSound, g.Ball.Pos, 0.6+g.Ball.Velocity.Len()/topSpeed)
			if side == player {
				input.Rumble(0, 0, 0.6, 0.08)
			}
		}
	}
	if g.Ball.Pos.X > halfLength {
		g.score(player)
	} else if g.Ball.Pos.X < -halfLength {
		g.score(computer)
	}
}

func (g *Game) score(side int) {
	g.Scores[side]++
	g.Effects.Burst(g.Ball.Pos, sideColors[side], 48)
	g.Effects.Shake = 1
	playAt(goalSounds[side], g.Ball.Pos, 1)
	input.Rumble(0, 0.7, 0.2, 0.3)
	g.prepareServe(1 - side)
}

func (g *Game) prepareServe(receiver int) {
	g.Ball = Serve(g.Scores[player]+g.Scores[computer], g.Paddles[receiver].X)
	g.Wait = serveDelay
}

func (g *Game) winner() (side int, over bool) {
	for side, score := range g.Scores {
		if score >= winningScore {
			return side, true
		}
	}
	return 0, false
}

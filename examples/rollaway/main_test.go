package main

import (
	"slices"
	"testing"

	"pawl/gametest"
	"pawl/input"
)

func start(number int) (*Game, *gametest.Player) {
	g := Init()
	p := gametest.Play(g)
	g.Progress.Cleared = number - 1
	p.Click("play")
	p.Until(2*rate, func() bool { return g.Phase == Playing })
	return g, p
}

// travel takes the moves of a route: F forward, J a jump forward, and L and R turns.
func travel(p *gametest.Player, route string) {
	keys := map[rune][]input.Control{'F': {input.Up}, 'J': {input.Up, input.Space}, 'L': {input.Left}, 'R': {input.DpadRight}}
	for _, move := range route {
		p.Tap(keys[move]...)
		p.Wait(70)
	}
}

func TestEveryLevelHasOneStartOneExitAndItsThingsInTheOpen(t *testing.T) {
	start(1)
	for number := 1; number <= levelCount; number++ {
		blocks, things := loadLevel(number).unpack()
		counts := map[Kind]int{}
		for _, thing := range things {
			counts[thing.Kind]++
			if !blocks.Has(thing.Block) || blocks.Has(thing.Block.Add(outward[thing.Side])) {
				t.Errorf("level %d: %v floats or is buried", number, thing)
			}
		}
		if counts[Start] != 1 || counts[Exit] != 1 || counts[Key] == 0 {
			t.Errorf("level %d has %v", number, counts)
		}
	}
}

func TestTheExitAddsTheScoreKeepsTheFruitAndLeadsOn(t *testing.T) {
	g, p := start(1)
	travel(p, "FFRFFFFLLFFFFRFFRFFFF")
	if g.Phase != Cleared || g.Total != 3*250+1000+2500 || g.Fruit != 1 || g.Progress.Cleared != 1 {
		t.Fatalf("the phase is %v, with %d points and %d fruit", g.Phase, g.Total, g.Fruit)
	}
	if p.Wait(rate); g.Number != 2 || g.Round.Score != 0 {
		t.Errorf("level %d starts with %d points", g.Number, g.Round.Score)
	}
}

func TestAClosedExitIsOrdinaryFloor(t *testing.T) {
	g, p := start(1)
	g.Round.KeysLeft++
	if travel(p, "FFFFRFFFF"); g.Phase != Playing || g.Round.Stood != g.Round.Exit {
		t.Errorf("the phase is %v at %v", g.Phase, g.Round.Stood)
	}
}

func TestAFallCostsTheLevelsScoreAndMore(t *testing.T) {
	g, p := start(2)
	g.Total = 5000
	travel(p, "FJFRJJ")
	p.Until(3*rate, func() bool { return g.Phase == Starting })
	if g.Total != 5000-(250+2500)-2*50 || g.Round.Fruit != 0 || g.Round.Score != 0 {
		t.Errorf("the total is %d, with %d fruit", g.Total, g.Round.Fruit)
	}
}

func TestTheClockTicksRunsOutAndStopsForThePause(t *testing.T) {
	g, p := start(1)
	p.Wait(49*rate + 1)
	if !slices.Contains(p.Texts(), "50") {
		t.Errorf("the screen says %q", p.Texts())
	}
	p.Tap(input.Start)
	p.Wait(10 * rate)
	p.Click("back")
	if p.Wait(50*rate - 3); g.Phase != Playing {
		t.Error("time ran out early")
	}
	if p.Wait(1); g.Round.Ending != TimedOut || p.PlayedSynth(tick) != 20 || g.Total != 0 {
		t.Errorf("the ending is %v, after %d ticks", g.Round.Ending, p.PlayedSynth(tick))
	}
}

// Method calls through an interface, on a mixed list of actors.
package main

import "fmt"

type Actor interface {
	Update(dt float64)
	Score() int
}

type Walker struct{ X, Speed float64 }
type Turret struct {
	Heat  float64
	Shots int
}
type Coin struct{ Value int }

func (w *Walker) Update(dt float64) { w.X += w.Speed * dt }
func (w *Walker) Score() int {
	if w.X > 5 {
		return 2
	}
	return 1
}

func (t *Turret) Update(dt float64) {
	t.Heat += dt
	if t.Heat > 1 {
		t.Heat = 0
		t.Shots++
	}
}
func (t *Turret) Score() int { return t.Shots }

func (c *Coin) Update(dt float64) {}
func (c *Coin) Score() int        { return c.Value }

func main() {
	var actors []Actor
	for i := range 300 {
		actors = append(actors, &Walker{Speed: float64(i)}, &Turret{}, &Coin{i})
	}
	total := 0
	for range 6000 {
		for _, actor := range actors {
			actor.Update(0.015625)
			total += actor.Score()
		}
	}
	fmt.Println(total)
}

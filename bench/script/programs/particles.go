// A fountain of particles that fall, bounce and start again.
package main

import "fmt"

type Particle struct{ X, Y, VX, VY, Life float64 }

var seed = 1

func random() float64 {
	seed = seed * 16807 % 2147483647
	return float64(seed) / 2147483647
}

func spawn() Particle {
	return Particle{VX: random()*4 - 2, VY: random()*6 + 4, Life: random()*2 + 1}
}

func main() {
	const dt = 1.0 / 120
	particles := make([]Particle, 10000)
	bounces := 0
	for range 600 {
		for i := range particles {
			p := &particles[i]
			p.Life -= dt
			if p.Life <= 0 {
				*p = spawn()
			}
			p.VY -= 9.8 * dt
			p.X += p.VX * dt
			p.Y += p.VY * dt
			if p.Y < 0 {
				p.Y = -p.Y
				p.VY *= -0.6
				bounces++
			}
		}
	}
	fmt.Println(bounces)
}

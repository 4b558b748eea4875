// The Mandelbrot set: a tight loop of float arithmetic.
package main

import "fmt"

func escape(cx, cy float64) int {
	x, y := 0.0, 0.0
	for i := range 200 {
		xx, yy := x*x, y*y
		if xx+yy > 4 {
			return i
		}
		x, y = xx-yy+cx, 2*x*y+cy
	}
	return 200
}

func main() {
	total := 0
	for row := range 400 {
		for column := range 600 {
			total += escape(float64(column)/200-2, float64(row)/200-1)
		}
	}
	fmt.Println(total)
}

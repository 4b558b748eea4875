package main

import "fmt"

type Größe struct{ 幅, 高さ int }

func (g Größe) Fläche() int { return g.幅 * g.高さ }
func main() {
	π, Δt := 3.14, 2
	fmt.Printf("%v %v %+v %T %d\n", π, Δt, Größe{2, 3}, Größe{}, Größe{2, 3}.Fläche())
}

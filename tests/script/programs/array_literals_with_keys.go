package main

import "fmt"

const (
	North = iota
	East
	South
	West
)

func main() {
	names := [...]string{West: "w", North: "n"}
	fmt.Printf("%q %T\n", names, names)
	fmt.Println([...]int{5: 1, 2, 1: 3, 4}, []int{3: 1}, len([...]bool{'z': true}))
	fmt.Println([2][]int{{1}, {2, 3}}, *[]*[2]int{{4, 5}}[0])
	fmt.Println(map[[2]int][]string{{1, 2}: {"a"}})
}

package main

import "fmt"

type Point struct {
	X    int8
	Y    int64
	_    int
	Name string
}

func main() {
	name := "a"
	points := map[Point]int{{X: 1, Name: "ab"}: 1}
	points[Point{X: 1, Name: name + "b"}]++
	fmt.Println(points)
	anything := map[any]string{1: "int", int8(1): "int8", 1.0: "float", "1": "string", [1]int{1}: "array", nil: "nil", &name: "pointer"}
	fmt.Println(anything[1], anything[int8(1)], anything[1.0], anything[[1]int{1}], anything[nil], anything[&name], anything[uint(1)] == "")
	fmt.Println(map[int8]int{-1: 5}[-1], map[float32]int{0.1: 6}[0.1], map[struct{}]int{{}: 7}[struct{}{}], map[[2]bool]int{{true}: 8}[[2]bool{true}])
}

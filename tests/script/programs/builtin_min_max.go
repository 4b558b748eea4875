package main

import "fmt"

type Meters float32

func main() {
	a, b := uint64(1<<63), uint64(1)
	m := Meters(2.5)
	fmt.Println(min(a, b), max(a, b, 7), min(int8(a>>56), 3), min(m, 1), max(m), min(1, 2.5), max("a", "B"))
	x := 5
	x = max(0, min(x+10, 12), x)
	fmt.Println(x)
}

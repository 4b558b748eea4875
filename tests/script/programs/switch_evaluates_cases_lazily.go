package main

import "fmt"

func at(n int) int { fmt.Print(n, " "); return n }
func main() {
	switch at(2) {
	case at(1), at(2), at(3):
		fmt.Println("found")
	case at(4):
	}
	x := 1
	switch x {
	case func() int { x = 5; return 5 }():
		fmt.Println("changed")
	case 1:
		fmt.Println("kept")
	}
	switch x := at(7); {
	case x > 5:
		fmt.Println("big")
	case at(0) == 0:
	}
	switch any(x) {
	case "5", 5.0:
		fmt.Println("other")
	case 5:
		fmt.Println("int")
	}
	switch [2]int{1, x} {
	case [2]int{1, 5}:
		fmt.Println("array")
	}
	var f func()
	switch f {
	case nil:
		fmt.Println("nil")
	}
}

package main

import "fmt"

func at(name string, v int) int { fmt.Print(name, " "); return v }
func list(name string) []int    { fmt.Print(name, " "); return []int{1, 2, 3} }
func main() {
	list("a")[at("b", 0)], list("c")[at("d", 1)] = at("e", 1), at("f", 2)
	fmt.Println()
	fmt.Println(list("a")[at("b", 0):at("c", 2):at("d", 3)])
	fmt.Println(map[int]int{at("a", 1): at("b", 2), at("c", 3): at("d", 4)})
	fmt.Println(at("a", 1)+at("b", 2)*at("c", 3), at("d", 0) > 0 && at("e", 1) > 0)
	fmt.Println(struct{ a, b int }{b: at("b", 1), a: at("a", 2)})
}

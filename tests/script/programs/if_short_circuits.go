package main

import "fmt"

func is(name string, v bool) bool { fmt.Print(name); return v }
func main() {
	for i := range 8 {
		a, b, c := i&1 != 0, i&2 != 0, i&4 != 0
		if v := is("a", a) && (is("b", b) || !is("c", c)); v {
			fmt.Println(" first")
		} else if w := is("c", c) != b; w || is("a", a) {
			fmt.Println(" second", v)
		} else {
			fmt.Println(" third", w)
		}
	}
}

package main

import "fmt"

type Toggle bool

func (t Toggle) String() string {
	if t {
		return "on"
	}
	return "off"
}
func main() {
	n := 3
	var t Toggle = n > 2
	fmt.Println(t, !t, t && n < 0, t == (n == 3), Toggle(n == 0) || t)
	switch t {
	case n < 0:
		fmt.Println("negative")
	case n > 0:
		fmt.Println("positive")
	}
}

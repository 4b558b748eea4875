package main

import "fmt"

func two() (int, string) { return 1, "a" }
func main() {
	a, b := two()
	p := &a
	a, c := 5, a
	fmt.Println(*p, b, c)
	{
		a, b := b, a
		fmt.Println(a, b)
	}
	if a := a * 2; a > 5 {
		a := a + 1
		fmt.Println(a)
	}
	len := func(string) int { return -1 }
	true := false
	fmt.Println(len("abc"), true)
}

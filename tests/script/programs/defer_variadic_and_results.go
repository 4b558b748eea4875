package main

import "fmt"

func show(label string, values ...int) (int, error) {
	fmt.Println(label, values, values == nil)
	return 0, nil
}
func three() (string, int, int) { return "spread", 1, 2 }
func trace(name string) func() {
	fmt.Println("enter", name)
	return func() { fmt.Println("leave", name) }
}
func generic[T any](v T) { fmt.Printf("%T\n", v) }
func main() {
	s := []int{1}
	defer trace("main")()
	defer show("none")
	defer show("shared", s...)
	defer show("copied", s[0])
	defer show(three())
	defer generic(1.5)
	s[0] = 2
}

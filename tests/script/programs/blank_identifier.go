package main

import "fmt"

type T struct{ _, a int }

func effect(n int) int                  { fmt.Println("effect", n); return n }
func ignore(_ int, _ string, n int) int { return n }
func (T) _()                            {}
func _()                                {}
func main() {
	_, _ = effect(1), effect(2)
	var _ = effect(3)
	_ = T{effect(4), 5}
	_ = []int{effect(6)}
	fmt.Println(ignore(1, "", 7))
	for _, _ = range []int{1} {
		fmt.Println("once")
	}
}

package main

import "fmt"

func main() {
	var none []int
	empty := []int{}
	fmt.Println(none == nil, empty == nil, none[:0] == nil, empty[:0] == nil, make([]int, 0) == nil)
	fmt.Println(append(none, empty...) == nil, append(empty, none...) == nil, []int{1}[1:] == nil)
	fmt.Println((*[0]int)(none) == nil, (*[0]int)(empty) == nil, [0]int(none))
	fmt.Printf("%v %#v %#v\n", none, none, empty)
}

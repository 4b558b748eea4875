package main

import "fmt"

type Empty struct{}
type Padded struct {
	a Empty
	n int
	b [0]string
}

func (Empty) Name() string                               { return "empty" }
func pass(e Empty, n int, z [0]int) (Empty, int, [0]int) { return e, n + 1, z }
func main() {
	s := make([]Empty, 1000)
	s = append(s[990:], Empty{}, Empty{})
	count := 0
	for _, e := range s {
		count += len(e.Name())
	}
	fmt.Println(len(s), count, copy(s, s[3:]), Padded{n: 1}, Empty{} == Empty{}, any([0]int{}) == any(Empty{}))
	fmt.Println(pass(s[0], 1, [0]int{}))
	set := map[int]Empty{1: {}}
	_, ok := set[1]
	var grid [3][0]int
	for i, row := range grid {
		fmt.Print(i, row)
	}
	fmt.Println(ok, new(Empty) != nil)
	try(func() { _ = s[len(s)] })
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

package main

import "fmt"

func sorted[T any](s []T, less func(a, b T) bool) []T {
	if len(s) < 2 {
		return s
	}
	left, right := sorted(s[:len(s)/2], less), sorted(s[len(s)/2:], less)
	out := make([]T, 0, len(s))
	for len(left) > 0 && len(right) > 0 {
		from := &left
		if less(right[0], left[0]) {
			from = &right
		}
		out, *from = append(out, (*from)[0]), (*from)[1:]
	}
	return append(append(out, left...), right...)
}

func main() {
	type Player struct {
		name  string
		score int
	}
	var players []Player
	for i, r := range "abcdefghijk" {
		players = append(players, Player{string(r), i * 7 % 5})
	}
	fmt.Println(sorted(players, func(a, b Player) bool { return a.score > b.score }))
}

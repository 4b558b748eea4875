package main

import "fmt"

func main() {
	calls := 0
	s := []int{100}
	at := func() int { calls++; return 0 }
	s[at()] += 5
	s[at()] <<= 2
	s[at()] %= 97
	s[at()] &^= 8
	s[at()]--
	fmt.Println(s, calls)
	m := map[string]string{}
	m["k"] += "a"
	m["k"] += m["k"]
	fmt.Println(m)
	counts, zero := map[int]int{}, 0
	try(func() { counts[1] /= zero })
	try(func() { counts[2] += s[5] })
	fmt.Println(len(counts))
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

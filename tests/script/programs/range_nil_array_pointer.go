package main

import "fmt"

func none() *[3]int { fmt.Println("called"); return nil }
func main() {
	var p *[3]int
	var rows [][3]int
	at := func() int { return 2 }
	try(func() {
		for i := range p {
			fmt.Print(i)
		}
	})
	try(func() {
		for i := range *p {
			fmt.Print(i)
		}
	})
	try(func() {
		for _, v := range p {
			fmt.Print(v)
		}
	})
	try(func() {
		for range none() {
			fmt.Print("x")
		}
	})
	try(func() {
		for range *none() {
			fmt.Print("x")
		}
	})
	try(func() {
		for range rows[at()] {
			fmt.Print("x")
		}
	})
	try(func() {
		for range rows[2] {
			fmt.Print("x")
		}
	})
	try(func() { fmt.Println(len(*p), len(none())) })
	try(func() { fmt.Println(len(*none())) })
	var empty *[0]int
	try(func() {
		for _, v := range empty {
			fmt.Print(v)
		}
	})
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

package main

import "fmt"

type Handler struct {
	name string
	run  func(*Handler, ...int) int
}

func total(_ *Handler, values ...int) (n int) {
	for _, v := range values {
		n += v
	}
	return
}
func main() {
	handlers := [...]Handler{{"total", total}, {"name", func(h *Handler, _ ...int) int { return len(h.name) }}, {name: "unset"}}
	for _, h := range handlers {
		try(func() { fmt.Println(h.name, h.run == nil); fmt.Println(h.run(&h, 1, 2)) })
	}
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

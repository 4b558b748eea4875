package main

import "fmt"

func main() {
	var saved func() bool
	stubborn := func(yield func() bool) { yield(); yield() }
	leaky := func(yield func() bool) { saved = yield }
	swallows := func(yield func() bool) { defer func() { recover() }(); yield() }
	resumes := func(yield func() bool) { swallows(yield); yield() }
	try(func() {
		for range stubborn {
			break
		}
	})
	try(func() {
		for range stubborn {
			return
		}
	})
	for range leaky {
	}
	try(func() { saved() })
	try(func() {
		for range swallows {
			panic("lost")
		}
	})
	try(func() {
		for range resumes {
			panic("lost")
		}
	})
	var missing func(func() bool)
	try(func() {
		for range missing {
		}
	})
}

// try prints what f panics with.
func try(f func()) {
	defer func() { fmt.Println("recovered:", recover()) }()
	f()
}

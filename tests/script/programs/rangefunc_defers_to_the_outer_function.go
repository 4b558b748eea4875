package main

import "fmt"

func pair(yield func(int) bool) {
	defer fmt.Println("iterator ends")
	_ = yield(1) && yield(2)
}

func run() (err any) {
	defer fmt.Println("first deferred")
	for i := range pair {
		for j := range pair {
			defer fmt.Println("deferred", i, j)
		}
		defer func() {
			if r := recover(); r != nil {
				err = r
			}
		}()
		if i == 2 {
			panic("in body")
		}
	}
	return nil
}

func main() { fmt.Println(run()) }

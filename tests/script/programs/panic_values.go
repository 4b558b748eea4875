package main

import (
	"errors"
	"fmt"
)

type Fault struct{ code int }

func main() {
	for _, v := range []any{1, "text", Fault{3}, &Fault{4}, errors.New("e"), []int{1}} {
		func() {
			defer func() { r := recover(); fmt.Printf("%T %v\n", r, r) }()
			panic(v)
		}()
	}
	defer func() {
		r := recover()
		_, isError := r.(error)
		_, isRuntime := r.(interface{ RuntimeError() })
		fmt.Println(isError, isRuntime, r)
	}()
	panic(nil)
}

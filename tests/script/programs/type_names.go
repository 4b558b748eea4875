package main

import (
	"errors"
	"fmt"
)

type Pair[K comparable, V any] struct{}
type Alias = map[string][]*int
type Named func(int, ...string) (bool, error)
type List[T any] = []T

func main() {
	type local struct{}
	for _, v := range []any{'a', byte(1), uintptr(1), Alias{}, Named(nil), (func(int, ...string) (bool, error))(nil), [2][]any{}, new(error), Pair[string, []Named]{}, Pair[int, Pair[rune, any]]{}, List[byte]{}, &local{}, struct{}{}, struct {
		A, b int
		Named
	}{}, new(interface {
		b()
		A(int) string
	}), func() func() { return nil }, Pair[struct{ X int }, error]{}, errors.New("")} {
		fmt.Printf("%T\n", v)
	}
}

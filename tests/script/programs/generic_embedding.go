package main

import "fmt"

type Base[T any] struct{ value T }
type Labelled[T any] struct {
	*Base[T]
	label string
}
type Getter[T any] interface{ Get() T }
type Score struct{ Labelled[[2]int] }

func (b Base[T]) Get() T          { return b.value }
func (b *Base[T]) Set(v T)        { b.value = v }
func unwrap[T any](g Getter[T]) T { return g.Get() }
func local[T any](v T) Getter[T]  { type wrapper struct{ Base[T] }; return wrapper{Base[T]{v}} }
func main() {
	s := Score{Labelled[[2]int]{&Base[[2]int]{}, "s"}}
	s.Set([2]int{1, 2})
	_, wrong := any(s).(Getter[int])
	fmt.Println(unwrap(s), s.Base.value, wrong, unwrap(local("x")), local(local(1.5)).Get().Get())
	fmt.Printf("%+v\n", struct{ Base[int] }{})
}

// A doubly linked list.
package main

import (
	"container/list"
	"fmt"
)

func show(l *list.List) {
	for e := l.Front(); e != nil; e = e.Next() {
		fmt.Print(e.Value, " ")
	}
	for e := l.Back(); e != nil; e = e.Prev() {
		fmt.Print(e.Value)
	}
	fmt.Println("", l.Len())
}

func main() {
	var l list.List
	a, b, c := l.PushBack("a"), l.PushBack("b"), l.PushFront("c")
	foreign := list.New().PushBack("x")
	for _, step := range []func(){func() { l.InsertAfter(1, a) }, func() { l.InsertBefore(2, c) }, func() { l.MoveToFront(b) }, func() { l.MoveToFront(b) }, func() { l.MoveToBack(c) }, func() { l.MoveAfter(b, a) }, func() { l.MoveBefore(a, b) }, func() { l.MoveBefore(a, a) }, func() { fmt.Println(l.Remove(a), a.Next() == nil, l.Remove(foreign), l.InsertAfter(0, foreign) == nil) }, func() { l.PushBackList(&l) }, func() { l.PushFrontList(&l) }, func() { l.Init() }} {
		step()
		show(&l)
	}
}

package main

import "fmt"

type Fault struct{}

func (f *Fault) Error() string { return fmt.Sprint("nil receiver: ", f == nil) }
func fail() error              { var f *Fault; return f }
func main() {
	err := fail()
	fmt.Println(err == nil, err.Error(), err == (*Fault)(nil))
	var none error
	fmt.Println(any(none) == nil, any([]int(nil)) == nil, any(map[int]int(nil)) == nil, any((func())(nil)) == nil)
}

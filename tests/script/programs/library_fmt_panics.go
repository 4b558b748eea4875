// A method that panics is reported in the output.
package main

import (
	"errors"
	"fmt"
)

type bad struct{ value any }

func (b bad) String() string { panic(b.value) }

type node struct{ n int }

func (n *node) Error() string { return fmt.Sprint(n.n) }

type index int

func (i index) String() string { return []string{"a"}[i] }

func main() {
	defer fmt.Println("deferred", bad{1})
	defer func() { fmt.Println("recovered", recover() != nil) }()
	fmt.Printf("%v %8s %v\n", bad{"boom"}, bad{errors.New("e")}, []index{0, 3})
	fmt.Printf("%v %7s %v %v\n", (*node)(nil), (*node)(nil), []error{(*node)(nil)}, (*bad)(nil))
	fmt.Println(bad{bad{2}})
}

// Errorf, Unwrap, Is and Join.
package main

import (
	"errors"
	"fmt"
	"io"
)

type list []int

func (list) Error() string { return "list" }

type like struct{}

func (like) Error() string { return "like" }

func (like) Is(target error) bool { return target == io.EOF }

func main() {
	a, b := errors.New("a"), errors.New("a")
	one, two := fmt.Errorf("x: %w", a), fmt.Errorf("%[2]w and %[1]w", a, b)
	fmt.Printf("%v %v %T %T %T %T %q\n", one, two, a, one, two, fmt.Errorf("%v", a), one)
	fmt.Println(a == b, errors.Is(one, a), errors.Is(one, b), errors.Is(two, b), errors.Unwrap(one), errors.Unwrap(two), errors.Is(nil, nil), errors.Is(a, nil))
	joined := errors.Join(nil, one, like{}, list{1})
	fmt.Println(joined, errors.Is(joined, io.EOF), errors.Is(joined, list{1}), errors.Join(nil, nil) == nil, errors.ErrUnsupported)
	var none error
	format := "%w %w"
	fmt.Println(fmt.Errorf("%w", none), fmt.Errorf(format, 1, "s"), fmt.Sprintf(format, like{}, like{}))
	fmt.Printf("%#v %+v\n", a, one)
}

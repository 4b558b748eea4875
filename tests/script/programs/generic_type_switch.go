package main

import (
	"errors"
	"fmt"
)

func describe[T any](v any) string {
	switch x := v.(type) {
	case T:
		return fmt.Sprint("T ", x)
	case []T:
		return fmt.Sprint("slice ", len(x))
	case int:
		return "int"
	case map[string]T, *T:
		return "container"
	case nil:
		return "nil"
	}
	return "other"
}

func isNil[T any](v T) bool { return any(v) == nil }
func main() {
	fmt.Println(describe[int](1), describe[string](1), describe[bool]([]bool{true}), describe[int](new(int)), describe[any](nil), describe[error](errors.New("e")))
	fmt.Println(isNil[error](nil), isNil[*int](nil))
}

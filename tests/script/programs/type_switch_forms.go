package main

import (
	"errors"
	"fmt"
)

type Celsius float64

func (c Celsius) String() string { return "warm" }
func main() {
	for _, v := range []any{nil, 1, uint8(2), "s", Celsius(3), errors.New("e"), []int{1}, (*int)(nil), func() int { return 4 }, struct{}{}} {
		switch x := v.(type) {
		default:
			fmt.Printf("other %T\n", x)
		case nil:
			fmt.Println("nil", x)
		case int, uint8:
			fmt.Println("integer", x, x == 1)
		case string:
			fmt.Println(x + "!")
		case fmt.Stringer:
			fmt.Println(x.String())
		case error:
			fmt.Println(x.Error())
		case []int:
			fmt.Println(len(x))
		case *int:
			fmt.Println(x == nil)
		case func() int:
			fmt.Println(x())
		}
	}
}

package main

import (
	"fmt"
	"math"
)

func main() {
	for _, x := range []int{7, -7, 0, math.MinInt64, math.MaxInt64} {
		fmt.Println(x/2, x%2, x/-2, x%-2, x/8, x%8, x/7, x%7, x/-1, x%-1, x/1, x/math.MinInt64)
		fmt.Println(uint(x)/2, uint(x)%16, uint(x)/10, uint(x)%(1<<63+1))
	}
	a, b, minusOne := int8(-128), int32(math.MinInt32), -1
	fmt.Println(a/int8(minusOne), a%int8(minusOne), b/int32(minusOne), math.MinInt64/minusOne)
}

package main

import (
	"fmt"
	"math"
)

func main() {
	for _, x := range []int64{-1, 128, 255, -129, 65536 + 200, 1 << 31, math.MinInt64} {
		fmt.Println(int8(x), uint8(x), int16(x), uint16(x), int32(x), uint32(x), uint64(x), uint64(int8(x)), int64(uint32(int16(x))), uintptr(x))
	}
}

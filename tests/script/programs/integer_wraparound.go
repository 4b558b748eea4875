package main

import (
	"fmt"
	"math"
)

func show[T int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64](x T) {
	fmt.Println(x+1, x*x, -x, ^x, x+x, x-(x+3), x*3/2, (x+1)>>1)
}

func main() {
	show[int8](127)
	show[int16](32767)
	show[int32](math.MaxInt32)
	show[int64](math.MaxInt64)
	show[uint8](255)
	show[uint16](65535)
	show[uint32](math.MaxUint32)
	show[uint64](math.MaxUint64)
	for b := uint8(254); b != 2; b++ {
		fmt.Print(b, " ")
	}
	fmt.Println()
}

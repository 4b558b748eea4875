package main

import (
	"fmt"
	"math"
)

func main() {
	for _, f := range []float64{2.9, -2.9, 0.5, 1e15 + 0.5, -9e18} {
		fmt.Println(int(f), float32(f), int64(float32(f)))
	}
	top, all := 1.8e19, uint64(math.MaxUint64)
	fmt.Println(uint64(top), float64(all), float32(all), float64(all>>1+1025))
	f := float32(250.7)
	fmt.Println(uint8(f), int16(-f), uint32(f*1e7))
}

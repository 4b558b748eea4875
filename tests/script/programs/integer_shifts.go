package main

import "fmt"

func main() {
	for _, n := range []uint64{0, 1, 7, 8, 31, 32, 63, 64, 65, 1 << 32, 1 << 63} {
		fmt.Println(int8(-77)<<n, int8(-77)>>n, uint8(200)<<n, uint32(1<<31)>>n, int32(1)<<n, -5>>n, uint64(3)<<n)
	}
	x := -1
	fmt.Println(x<<64, x>>200, uint(x)>>64)
}

package main

import "fmt"

type Flags uint16

const (
	Solid Flags = 1 << iota
	Visible
	Burning
	All = 1<<iota - 1
)

func main() {
	f := Solid | Burning
	fmt.Printf("%04b %04b %04b %016b\n", f&^Solid, f^All, f&Visible, ^f)
	x := uint32(0xdeadbeef)
	x ^= x << 13
	x ^= x >> 17
	fmt.Println(x, x<<7|x>>25, x&-x, 1+2<<3&12|1)
}

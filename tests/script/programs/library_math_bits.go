// Counting and moving bits.
package main

import (
	"fmt"
	"math/bits"
)

func main() {
	for _, x := range []uint64{0, 1, 0x80, 0xF0F0, 0x12345678_9ABCDEF0, 1 << 63} {
		a, b, c, u := uint8(x), uint16(x), uint32(x), uint(x)
		fmt.Println(bits.Len8(a), bits.Len16(b), bits.Len32(c), bits.Len(u), bits.OnesCount8(a), bits.OnesCount32(c), bits.OnesCount(u), bits.LeadingZeros8(a), bits.LeadingZeros16(b), bits.LeadingZeros64(x), bits.TrailingZeros8(a), bits.TrailingZeros32(c), bits.TrailingZeros(u))
		fmt.Println(bits.Reverse8(a), bits.Reverse16(b), bits.Reverse32(c), bits.Reverse(u), bits.ReverseBytes16(b), bits.ReverseBytes32(c), bits.ReverseBytes64(x), bits.RotateLeft8(a, 3), bits.RotateLeft32(c, -5), bits.RotateLeft64(x, 64), bits.RotateLeft(u, 70))
		fmt.Println(bits.Add64(x, 1<<63, 1))
		fmt.Println(bits.Sub64(x, 0x80, 1))
		fmt.Println(bits.Mul(u, u))
		fmt.Println(bits.Div64(3, x, 77))
		fmt.Println(bits.Div32(3, c, 77))
		fmt.Println(bits.Sub32(c, 2, 0))
		fmt.Println(bits.Mul32(c, c))
		fmt.Println(bits.Rem64(x, x, 1001), bits.Rem32(c, c, 13))
	}
	defer func() { fmt.Println(recover()) }()
	bits.Div64(5, 0, 5)
}

package main

import "fmt"

var table = func() (t [256]uint32) {
	for i := range t {
		c := uint32(i)
		for range 8 {
			c = c>>1 ^ 0xedb88320&-(c&1)
		}
		t[i] = c
	}
	return
}()

func main() {
	crc, fnv, a, b := ^uint32(0), uint64(14695981039346656037), uint16(1), uint16(0)
	for _, c := range []byte("a pawl lets the wheel turn one way") {
		crc = table[byte(crc)^c] ^ crc>>8
		fnv = (fnv ^ uint64(c)) * 1099511628211
		a += uint16(c)
		b += a * 31
	}
	fmt.Printf("%08x %016x %d %d\n", ^crc, fnv, a, b)
}

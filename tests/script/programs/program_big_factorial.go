package main

import "fmt"

type Big []uint32

func (b Big) Times(k uint32) Big {
	var carry uint64
	for i, digit := range b {
		carry += uint64(digit) * uint64(k)
		b[i], carry = uint32(carry%1e9), carry/1e9
	}
	if carry > 0 {
		b = append(b, uint32(carry))
	}
	return b
}

func (b Big) String() string {
	s := fmt.Sprint(b[len(b)-1])
	for i := len(b) - 2; i >= 0; i-- {
		s += fmt.Sprintf("%09d", b[i])
	}
	return s
}

func main() {
	b := Big{1}
	for k := range uint32(60) {
		b = b.Times(k + 1)
	}
	fmt.Println(b)
}

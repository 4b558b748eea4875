package main

import (
	"fmt"
	"math"
)

func kind(n uint64) string {
	switch n {
	case 0, 2, 4, 6:
		return "even"
	case 1, 3, 5:
		return "odd"
	case 1 << 63, math.MaxUint64:
		return "top"
	case 1000:
		return "thousand"
	}
	return "other"
}

func sign(n int8) int {
	switch n {
	case -128, -3, -2, -1:
		return -1
	case 1, 2, 3, 127:
		return 1
	}
	return 0
}

func word(s string) int {
	switch s {
	case "":
		return 0
	case "a", "b", "ab", "ba", "abc":
		return 1
	}
	return 2
}

func main() {
	for _, n := range []uint64{0, 5, 7, 128, 1000, 1 << 63, 1<<63 + 1, math.MaxUint64} {
		fmt.Println(kind(n), sign(int8(n)))
	}
	fmt.Println(word(""), word("ba"), word("bb"))
}

package main

import "fmt"

type Level uint8

func main() {
	for i := range Level(3) {
		fmt.Printf("%T %v\n", i, i)
	}
	n := 3
	for i := range n {
		n = 0
		i *= 5
		fmt.Print(i, " ")
	}
	for range -2 {
		fmt.Println("never")
	}
	var b uint8
	for b = range 255 {
	}
	count := 0
	for range uint64(1 << 63) {
		if count++; count == 4 {
			break
		}
	}
	fmt.Println(b, count)
}

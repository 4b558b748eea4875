package main

import "fmt"

func main() {
	var sum float32
	for range 1000 {
		sum += 0.1
	}
	big, third := float32(1<<24), float32(1)/3
	fmt.Println(sum, big+1 == big, big+1+1, float64(third), third*3, float64(third)*3)
	huge, tiny := float32(3e38), float32(1e-45)
	fmt.Println(huge*2/2, tiny/2, tiny*3)
	n := int64(1<<53 + 1<<29 + 1)
	fmt.Println(float32(n), float32(float64(n)), float32(uint64(n)<<10))
}

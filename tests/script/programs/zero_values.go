package main

import "fmt"

type All struct {
	b bool
	n int16
	f float32
	c complex64
	s string
	p *int
	l []int
	m map[int]int
	i error
	a [2]uint8
}

func main() {
	fmt.Printf("%+v\n", All{})
	for i := range 3 {
		var n int
		var a [3]int
		var big [30]int
		n += i
		a[i]++
		big[i]++
		fmt.Println(n, a, big[:3])
	}
}

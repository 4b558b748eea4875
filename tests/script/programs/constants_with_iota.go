package main

import "fmt"

type Day int

const (
	Sunday Day = iota
	Monday
	_
	Wednesday
)
const (
	_ = 1 << (10 * iota)
	KB
	MB
	GB
)
const (
	a, b = iota, iota * 10
	c, d
	text = "x"
	again
	last = iota
)

func (d Day) String() string { return [...]string{"Sun", "Mon", "Tue", "Wed"}[d] }
func main()                  { fmt.Println(Sunday, Monday+1, Wednesday, KB, MB, GB, a, b, c, d, text, again, last) }

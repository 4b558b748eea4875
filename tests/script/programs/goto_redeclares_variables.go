package main

import "fmt"

func main() {
	var fs []func() int
	i := 0
top:
	x := i * i
	var fresh [2]int
	fresh[i%2]++
	fs = append(fs, func() int { return x + fresh[0]*100 })
	if i++; i < 4 {
		goto top
	}
	for _, f := range fs {
		fmt.Println(f())
	}
}

package main

import "fmt"

func main() {
	m := map[int]int{1: 1}
	var a any = 1
	s := "abc"
	bytes := []byte("abc")
	f := func() int { m[1]++; a = m[1]; s += "x"; bytes[0]++; return 0 }
	x, y := m[1], f()
	fmt.Println(x, y)
	x, y = a.(int), f()
	fmt.Println(x, y)
	x, y = len(s), f()
	fmt.Println(x, y)
	t, y := string(bytes), f()
	fmt.Println(t, y)
	t, y = s+"!", f()
	fmt.Println(t, y)
	t, y = s[1:], f()
	fmt.Println(t, y)
	x, y = min(m[1], 99), f()
	fmt.Println(x, y)
	m[1] += f()
	fmt.Println(m)
}

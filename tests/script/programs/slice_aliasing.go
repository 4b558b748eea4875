package main

import "fmt"

func main() {
	base := []int{0, 1, 2, 3, 4, 5}
	a, b := base[1:3], base[1:3:3]
	a = append(a, 30)
	b = append(b, 40)
	a[0], b[1] = 10, 20
	fmt.Println(base, a, b, cap(a), a[:5], base[6:], cap(base[6:]))
	p := &base[2]
	base = append(base, 6)
	*p = -1
	fmt.Println(base[2], a[1])
}

package main

import "fmt"

func main() {
	s := []int{1, 2, 3}
	copied, shared := [2]int(s), (*[2]int)(s[1:])
	s[1] = 9
	shared[1] = 8
	fmt.Println(copied, *shared, s, &shared[0] == &s[1])
	long := make([]int, 40)
	big := [30]int(long)
	long[0] = 1
	fmt.Println(big[0])
}

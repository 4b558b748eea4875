package main

import "fmt"

func main() {
	zero := 0.0
	nan, inf, negative := zero/zero, 1/zero, -zero
	fmt.Println(nan == nan, nan != nan, nan < 1, !(nan >= 1), inf-inf, inf*0, 1/negative, negative == zero)
	fmt.Println(negative+0, 0-zero, negative*1, negative-0, nan*0, min(zero, negative), max(negative, zero), min(1, nan), max(inf, nan))
	if nan < 0 || nan >= 0 {
		fmt.Println("ordered")
	} else {
		fmt.Println("unordered")
	}
	fmt.Println([1]float64{nan} == [1]float64{nan}, any(zero) == any(negative))
}

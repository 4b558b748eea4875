package main

import "fmt"

func main() {
	var fs []func() int
	var ps []*int
	for i := 0; i < 6; i++ {
		fs = append(fs, func() int { return i })
		if i%2 == 0 {
			i++
			continue
		}
	}
	for i, get := 0, func() int { return -1 }; i < 2; i++ {
		fs = append(fs, get)
		get = func() int { return i * 100 }
	}
	for i := 0; func() bool { ps = append(ps, &i); return i < 2 }(); i++ {
	}
	for _, v := range []int{7, 8} {
		ps = append(ps, &v)
	}
	var shared int
	for shared = range 3 {
		fs = append(fs, func() int { return shared })
	}
	for _, f := range fs {
		fmt.Print(f(), " ")
	}
	for _, p := range ps {
		fmt.Print(*p, " ")
	}
	fmt.Println()
}

package main

import "fmt"

func letters(yield func(int, string) bool) {
	defer fmt.Println("closed")
	_ = yield(0, "a") && yield(1, "b")
}

func find(want string) (int, [20]string) {
	for i, a := range letters {
		for _, b := range letters {
			if a+b == want {
				return i, [20]string{a, b}
			}
		}
	}
	return -1, [20]string{}
}

func named() (n int) {
	defer func() { n *= 10 }()
	for n = range letters {
		if n == 1 {
			return
		}
	}
	return 5
}

func nothing() {
	for range letters {
		return
	}
	fmt.Println("never")
}
func main() { fmt.Println(find("ba")); fmt.Println(find("zz")); fmt.Println(named()); nothing() }

package main

import "fmt"

func three(yield func() bool) { _ = yield() && yield() && yield() }
func main() {
	n := 0
again:
	for range three {
		for range three {
			n++
			if n == 2 {
				goto again
			}
			if n == 4 {
				goto next
			}
			if n == 6 {
				goto done
			}
		}
		fmt.Println("never")
	next:
		fmt.Println("next", n)
	}
done:
	fmt.Println("done", n)
}

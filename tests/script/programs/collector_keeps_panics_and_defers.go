package main

import "fmt"

func churn() {
	for i := range 20 {
		_ = fmt.Sprint(i, "garbage")
	}
}
func run(n int) (out []string) {
	defer func() { churn(); out = append(out, recover().([]string)...); churn() }()
	for i := range n {
		defer func(s string) { churn(); out = append(out, s) }(fmt.Sprint("deferred", i))
	}
	panic([]string{fmt.Sprint("panic", n)})
}

func main() { fmt.Println(run(3)) }

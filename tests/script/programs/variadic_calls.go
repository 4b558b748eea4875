package main

import "fmt"

func count(values ...any) string { return fmt.Sprint(len(values), values == nil) }
func zero(values ...int)         { clear(values) }
func two() (int, string)         { return 1, "a" }
func main() {
	list := []any{1, 2}
	fmt.Println(count(), count(nil), count(nil...), count(list), count(list...), count(two()))
	s := []int{1, 2}
	zero(s[0], s[1])
	fmt.Println(s)
	zero(s...)
	fmt.Println(s)
}

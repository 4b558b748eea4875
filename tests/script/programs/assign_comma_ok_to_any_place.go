package main

import "fmt"

type Flag bool

func main() {
	m := map[string]int{"a": 1}
	var r struct {
		v  any
		ok Flag
	}
	r.v, r.ok = m["a"]
	fmt.Println(r)
	seen := map[string]any{}
	seen["v"], seen["ok"] = r.v.(string)
	fmt.Println(seen)
	_, r.ok = (m["b"])
	var n, ok = r.v.(int)
	fmt.Println(r, n, ok)
}

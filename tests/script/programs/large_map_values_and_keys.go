package main

import "fmt"

type Key [20]int16
type Blob struct {
	data [2000]int
	name string
}

func main() {
	m := map[Key]Blob{}
	for i := range int16(12) {
		blob := m[Key{19: i - 1}]
		blob.data[1999]++
		m[Key{19: i}] = blob
		m[Key{0: i + 1}] = m[Key{19: i}]
	}
	fmt.Println(len(m), m[Key{0: 12}].data[1999], m[Key{5: 5}].data[1999])
	missing, ok := m[Key{1, 1}]
	missing.data[0] = 1
	fmt.Println(ok, m[Key{1, 1}].data[0])
	total := 0
	for k, v := range m {
		k[0], v.data[0] = 0, 5
		total += v.data[1999]
	}
	fmt.Println(total, m[Key{}].data[0], m[Key{3}].data[0])
}

package main

import "fmt"

type Packed struct {
	a int8
	b uint16
	c bool
	d float32
	e int32
	f uint8
	g complex64
}

func bump(p *Packed) {
	p.a--
	p.b--
	p.c = !p.c
	p.d += 0.1
	p.e--
	p.f--
	p.g += 1i
}
func main() {
	list := []Packed{{a: -128, e: -1 << 31}, {}, {f: 1}}
	local := list[0]
	bump(&local)
	bump(&list[1])
	fmt.Println(list, local, map[Packed]int{local: 1}[local], any(local) == any(list[1]))
}

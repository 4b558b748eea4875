package main

import "fmt"

const (
	Huge          = 1 << 200
	Third         = 1.0 / 3
	Typed float32 = 0.1
)

func main() {
	fmt.Println(Huge>>198, Huge/(Huge>>3), float64(Huge), Third*3 == 1, 0.1+0.2 == 0.3, float64(Typed))
	fmt.Println(7/2, 7/2.0, 7.0/2*2, -7%3, 'a'+1, 1e3, ^5, ^uint8(5))
	fmt.Printf("%T %T %T %T\n", 'a'*2, 'a'*2.0, 1<<3.0, len("ab")*1.0)
	var n int = 1e6
	fmt.Println(n, 0b101, 0o17, 017, 0xF_F, 0x1p-2, 1_0.5e-1, '\377', '\u00e9')
}

package main

import "fmt"

type Bytes []byte
type Letter rune

func main() {
	s := "hé世\xff"
	b, r := []byte(s), []rune(s)
	t := string(b)
	b[0] = 'J'
	fmt.Printf("%q %q %q %v %v\n", s, t, string(b), r, []Letter(s))
	for _, n := range []int64{65, 0x4e16, -1, 0xd800, 0x110000} {
		fmt.Printf("%+q ", string(rune(n)))
	}
	fmt.Println(string(Bytes{104, 105}), string([]rune{-1, 'x'}), []byte("") == nil, string([]byte(nil)) == "")
	fmt.Println(append([]byte("a"), "bc"...), copy(b, "xy"), b[:3])
}

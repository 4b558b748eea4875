// Reading values from strings.
package main

import (
	"fmt"
)

func main() {
	var a, b int
	var s string
	var f float64
	var ok bool
	var small int8
	var u uint
	var r rune
	for _, in := range []string{"1 2", " -3\n+4 ", "0x1f 0b11", "5", "", "x", "1_0 017", "99999999999999999999", "1 2 3", "7,8", "-"} {
		n, err := fmt.Sscan(in, &a, &b)
		m, lineErr := fmt.Sscanln(in, &a, &b)
		fmt.Println(n, err, m, lineErr, a, b)
	}
	fmt.Println(fmt.Sscan("word 2.5e3 true 12", &s, &f, &ok, &u))
	fmt.Println(s, f, ok, u)
	fmt.Println(fmt.Sscan("300", &small))
	fmt.Println(fmt.Sscan("abc", &f))
	fmt.Println(fmt.Sscan("1", a))
	for _, c := range [][2]string{{"3,4", "%d,%d"}, {"3, 4", "%d,%d"}, {"3;4", "%d,%d"}, {"12345", "%2d%d"}, {"ff 11", "%x %b"}, {"1", "%d %d"}, {"1", "%d,%d"}, {"1\n2", "%d %d"}, {"1\n2", "%d\n%d"}, {"1 2", "%d"}, {"1 2 3", "%d %d %d"}, {"5% 6", "%d%% %d"}, {"1x2", "%d x%d"}, {"1 2", "%s %d"}} {
		n, err := fmt.Sscanf(c[0], c[1], &a, &b)
		fmt.Println(n, err, a, b)
	}
	fmt.Println(fmt.Sscanf("move é 1.25", "%s %c %f", &s, &r, &f))
	fmt.Println(s, r, f)
}

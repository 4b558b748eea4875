// Splitting and joining.
package main

import (
	"fmt"
	"strings"
	"unicode"
)

func main() {
	for _, s := range []string{"", ",", "a,b,,c,", "é世\xff", " one\ttwo\u00a0 three\n"} {
		for _, sep := range []string{"", ",", ",,"} {
			fmt.Printf("%q %q %q %q %#v\n", strings.Split(s, sep), strings.SplitN(s, sep, 2), strings.SplitAfter(s, sep), strings.SplitAfterN(s, sep, 3), strings.SplitN(s, sep, 0))
			fmt.Println(strings.Cut(s, sep))
			fmt.Println(strings.Join(strings.Split(s, sep), "+-"))
		}
		fmt.Printf("%#v %#v\n", strings.Fields(s), strings.FieldsFunc(s, unicode.IsPunct))
	}
}

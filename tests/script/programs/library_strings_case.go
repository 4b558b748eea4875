// Changing and ignoring case.
package main

import (
	"fmt"
	"strings"
)

func main() {
	for _, s := range []string{"", "Hello, wORLD_x it's 2b", "ǆ ǅ straße İı ſ", "ΑΣ ς Привет", "a\xff\xfeB", "ɐⱥ@[`{"} {
		fmt.Printf("%q\n", []string{strings.ToUpper(s), strings.ToLower(s), strings.ToTitle(s), strings.Title(s), strings.ToValidUTF8(s, "?"), strings.Map(func(r rune) rune {
			if r == ' ' {
				return -1
			}
			return r + 1
		}, s)})
		fmt.Println(strings.EqualFold(s, strings.ToUpper(s)), strings.EqualFold(s, s+"x"))
	}
	fmt.Println(strings.EqualFold("K", "\u212a"), strings.EqualFold("s", "ſ"), strings.EqualFold("@", "`"))
}

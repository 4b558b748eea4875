// Splitting lazily.
package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

func main() {
	for _, s := range []string{"", "a,b,", "x y\r\n\nz é\n"} {
		fmt.Printf("%q %q %q\n", slices.Collect(strings.SplitSeq(s, ",")), slices.Collect(strings.SplitSeq(s, "")), slices.Collect(strings.SplitAfterSeq(s, ",")))
		fmt.Printf("%q %q %q\n", slices.Collect(strings.Lines(s)), slices.Collect(strings.FieldsSeq(s)), slices.Collect(strings.FieldsFuncSeq(s, unicode.IsLetter)))
		for word := range strings.FieldsSeq(s) {
			fmt.Println(word)
			break
		}
	}
}

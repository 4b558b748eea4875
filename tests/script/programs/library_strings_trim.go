// Trimming and cutting.
package main

import (
	"fmt"
	"strings"
	"unicode"
)

func main() {
	for _, s := range []string{"", "  ", "xxhixyx", "\u2003 é a\n\u0085", "éaé\xff", "12ab34"} {
		fmt.Printf("%q\n", []string{strings.TrimSpace(s), strings.Trim(s, "xyé"), strings.TrimLeft(s, "x1"), strings.TrimRight(s, "\xfe4x"), strings.Trim(s, ""), strings.TrimPrefix(s, "xx"), strings.TrimSuffix(s, "34"), strings.TrimFunc(s, unicode.IsDigit), strings.TrimLeftFunc(s, unicode.IsLetter), strings.TrimRightFunc(s, unicode.IsSpace)})
		fmt.Println(strings.CutPrefix(s, "x"))
		fmt.Println(strings.CutSuffix(s, "x"))
	}
}

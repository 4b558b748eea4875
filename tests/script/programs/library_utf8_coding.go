// Encoding and decoding characters.
package main

import (
	"fmt"
	"unicode/utf8"
)

func main() {
	for _, s := range []string{"", "a", "é", "a世", "😀", "\xe4\xb8", "\xf0\x9f", "\xe0", "\xe0\x80", "\xed\xa0\x80", "a\x80", "\xc0", "世\x96", "\ufffd"} {
		first, n := utf8.DecodeRuneInString(s)
		last, m := utf8.DecodeLastRune([]byte(s))
		fmt.Println(first, n, last, m, utf8.RuneCountInString(s), utf8.RuneCount([]byte(s)), utf8.ValidString(s), utf8.Valid([]byte(s)), utf8.FullRuneInString(s))
	}
	for _, r := range []rune{-1, 0, 0x7F, 0x80, 0x800, 0xD800, 0x10000, 0x110000} {
		var p [utf8.UTFMax]byte
		n := utf8.EncodeRune(p[:], r)
		fmt.Println(p, n, utf8.RuneLen(r), utf8.ValidRune(r), utf8.AppendRune(nil, r), utf8.RuneStart(p[1]))
	}
}

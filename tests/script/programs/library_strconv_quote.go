// Quoting and unquoting.
package main

import (
	"fmt"
	"strconv"
)

func main() {
	for _, s := range []string{"", "a\"b'\\", "\a\b\f\n\r\t\v\x00\x7f", "é世😀\u00a0\u200b", "\xff\ufffd"} {
		fmt.Println(strconv.Quote(s), strconv.QuoteToASCII(s), strconv.QuoteToGraphic(s), strconv.CanBackquote(s))
		back, err := strconv.Unquote(strconv.QuoteToASCII(s))
		fmt.Println(back == s, err)
	}
	for _, r := range []rune{'a', '\'', '"', '世', 0xD800, -1, 0} {
		fmt.Println(strconv.QuoteRune(r), strconv.QuoteRuneToASCII(r), strconv.IsPrint(r))
	}
	for _, s := range []string{``, `"`, `'a'`, `'ab'`, `''`, `'\''`, `"\'"`, "`a\r\\n`", `"\101\x41"`, `"\400"`, `"\ud800"`, `"\x4"`, `"a"b`, "\"\n\"", `"\q"`, `abc`} {
		value, err := strconv.Unquote(s)
		prefix, _ := strconv.QuotedPrefix(s)
		fmt.Printf("%q %v %q\n", value, err, prefix)
	}
}

// Finding things in strings.
package main

import (
	"fmt"
	"strings"
	"unicode"
)

var texts = []string{"", "a", "banana", "héllo wörld", "a\xffb\xe4\xb8", "\uFFFD世"}

func main() {
	for _, s := range texts {
		for _, t := range []string{"", "a", "ana", "öl", "\xff", "世b"} {
			fmt.Println(strings.Index(s, t), strings.LastIndex(s, t), strings.Count(s, t), strings.IndexAny(s, t), strings.LastIndexAny(s, t), strings.Contains(s, t), strings.ContainsAny(s, t), strings.HasPrefix(s, t), strings.HasSuffix(s, t), strings.Compare(s, t))
		}
		fmt.Println(strings.IndexByte(s, 'a'), strings.LastIndexByte(s, 'a'), strings.IndexRune(s, 'ö'), strings.IndexRune(s, 0xFFFD), strings.IndexRune(s, -1), strings.IndexFunc(s, unicode.IsSpace), strings.LastIndexFunc(s, unicode.IsLetter), strings.ContainsRune(s, '世'), strings.ContainsFunc(s, unicode.IsLower))
	}
}

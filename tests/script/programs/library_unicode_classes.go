// The classes and cases of characters.
package main

import (
	"fmt"
	"unicode"
)

func main() {
	for i, f := range []func(rune) bool{unicode.IsLetter, unicode.IsDigit, unicode.IsSpace, unicode.IsUpper, unicode.IsLower, unicode.IsTitle, unicode.IsPrint, unicode.IsGraphic, unicode.IsControl, unicode.IsMark, unicode.IsNumber, unicode.IsPunct, unicode.IsSymbol} {
		sum := 0
		for r := rune(-2); r < 0x110010; r += 1 + max(r, 0)/600 {
			if f(r) {
				sum = sum*3 + int(r)
			}
		}
		fmt.Println(i, sum)
	}
	for _, f := range []func(rune) rune{unicode.ToUpper, unicode.ToLower, unicode.ToTitle, unicode.SimpleFold} {
		sum := 0
		for r := rune(-2); r < 0x20000; r += 1 + max(r, 0)/9000 {
			sum = sum*3 + int(f(r))
		}
		fmt.Println(sum)
	}
	vowels := &unicode.RangeTable{R16: []unicode.Range16{{Lo: 'a', Hi: 'i', Stride: 4}}}
	for _, r := range "ae世あЖ5F." {
		fmt.Println(unicode.Is(unicode.Han, r), unicode.In(r, unicode.Latin, unicode.Cyrillic), unicode.Is(unicode.Hiragana, r), unicode.Is(unicode.ASCII_Hex_Digit, r), unicode.Is(vowels, r), unicode.To(unicode.UpperCase, r))
	}
}

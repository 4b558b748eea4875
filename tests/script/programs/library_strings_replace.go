// Replacing and repeating.
package main

import (
	"fmt"
	"strings"
)

func try(f func()) { defer func() { fmt.Println(recover()) }(); f() }

func main() {
	replacers := []*strings.Replacer{strings.NewReplacer("a", "b", "b", "a"), strings.NewReplacer("a", "1", "aa", "2"), strings.NewReplacer("aa", "2", "a", ""), strings.NewReplacer("", "-", "a", "A"), strings.NewReplacer("a", "A", "", "-"), strings.NewReplacer()}
	for _, s := range []string{"", "aaab", "bé a"} {
		for _, n := range []int{-1, 0, 1, 2} {
			fmt.Printf("%q %q %q\n", strings.Replace(s, "a", "xy", n), strings.Replace(s, "", "-", n), strings.Replace(s, "aa", "", n))
		}
		for _, r := range replacers {
			fmt.Printf("%q ", r.Replace(s))
		}
		fmt.Println(strings.Repeat(s, 3), strings.Repeat(s, 0), strings.Clone(s), strings.ReplaceAll(s, "é", "e"))
	}
	try(func() { _ = strings.Repeat("a", -1) })
	try(func() { _ = strings.Repeat("ab", 1<<62) })
	try(func() { strings.NewReplacer("a") })
}

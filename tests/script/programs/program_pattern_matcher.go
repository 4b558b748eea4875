package main

import "fmt"

type Matcher func(s string, rest func(string) bool) bool

func literal(text string) Matcher {
	return func(s string, rest func(string) bool) bool {
		return len(s) >= len(text) && s[:len(text)] == text && rest(s[len(text):])
	}
}

func (m Matcher) Then(n Matcher) Matcher {
	return func(s string, rest func(string) bool) bool { return m(s, func(s string) bool { return n(s, rest) }) }
}

func (m Matcher) Or(n Matcher) Matcher {
	return func(s string, rest func(string) bool) bool { return m(s, rest) || n(s, rest) }
}

func (m Matcher) Repeated() (many Matcher) {
	return func(s string, rest func(string) bool) bool { return m.Then(many)(s, rest) || rest(s) }
}

func main() {
	pattern := literal("a").Or(literal("bc")).Repeated().Then(literal("ab"))
	for _, s := range []string{"ab", "abcaab", "abcb", ""} {
		fmt.Println(s, pattern(s, func(rest string) bool { return rest == "" }))
	}
}

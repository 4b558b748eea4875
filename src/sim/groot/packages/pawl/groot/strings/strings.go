// Package strings is Groot's, in which last arguments are optional. What it lacks comes from Go's.
package strings

import "strings"

// Trim drops the characters of a set from both ends, or else spaces.
func Trim(s string, set ...string) string {
	if len(set) == 0 {
		return strings.TrimSpace(s)
	}
	return strings.Trim(s, set[0])
}

// Replace changes the first n of old to new, or else all.
func Replace(s, old, new string, n ...int) string {
	if len(n) == 0 {
		return strings.ReplaceAll(s, old, new)
	}
	return strings.Replace(s, old, new, n[0])
}

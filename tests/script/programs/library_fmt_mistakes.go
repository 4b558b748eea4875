// Wrong formats say what is wrong.
package main

import (
	"fmt"
)

func main() {
	for _, f := range []string{"%", "%d", "%d %d %d %d %d", "%!", "%[2]d %[1]d", "%[5]d", "%[0]d", "%[x]d", "%[1", "%[]d", "%[2]*[1]d", "%[1]*.[1]*[2]d", "%*d", "%.*d", "%[3]*d", "%.[3]*d", "%[1]2d", "%[1].2d", "%-", "%.", "%5%", "%.d", "%世", "%w", "%99999999999d", "%[2]d %d", "%[2]*d|", "%.[2]*d", "no verbs", "%3[1]d", "%p %p", "%T%T%T%6T", "%d%d%d%d"} {
		fmt.Printf(f+"", 3, -4, "s", nil)
		fmt.Println()
	}
	format := "%d %*d"
	fmt.Printf(format)
}

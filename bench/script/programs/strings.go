// Formatting, joining, searching, splitting and scanning text.
package main

import (
	"fmt"
	"strings"
)

func main() {
	total := 0
	for round := range 200 {
		var lines []string
		for i := range 1000 {
			lines = append(lines, fmt.Sprintf("player %d scored %d in round %d", i, i*round%977, round))
		}
		text := strings.ToUpper(strings.Join(lines, "\n"))
		for _, line := range strings.Split(text, "\n") {
			at := strings.Index(line, "SCORED")
			total += len(line[:at] + "!" + line[at+6:])
		}
		for i := 0; i < len(text); i++ {
			if text[i] >= '0' && text[i] <= '9' {
				total += int(text[i] - '0')
			}
		}
	}
	fmt.Println(total)
}

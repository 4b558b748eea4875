// Every verb and flag on integers.
package main

import (
	"fmt"
)

func main() {
	for _, flags := range []string{"", "+", "-8", "#", " ", "08", "+08", "-08", "#08", "8.3", ".0", "5.0", "08.3", "#.6", "+#"} {
		for _, verb := range "vdboOxXcqUsz" {
			f := "%" + flags + string(verb)
			fmt.Printf("%s:"+f+"|"+f+"|"+f+"|"+f+"|"+f+"\n", f, 0, -42, uint8(65), '世', uint64(1<<64-1))
		}
	}
	fmt.Println(int8(-128), int64(-1<<63), uintptr(7), uint16(9))
}

// Every verb and flag on strings and bytes.
package main

import (
	"fmt"
)

type raw []byte

func main() {
	for _, flags := range []string{"", "+", "-8", "#", " ", "# ", "08", "8.2", ".0", "+#"} {
		for _, verb := range "vsqxXdt" {
			f := "%" + flags + string(verb)
			fmt.Printf(f+"|"+f+"|"+f+"|"+f+"\n", "", "héllo", "a`\n\xff\u00ad😀", true)
			fmt.Printf(f+"|"+f+"|"+f+"|"+f+"\n", []byte("hi"), [2]byte{1, 200}, raw("ok"), []byte(nil))
		}
	}
}
